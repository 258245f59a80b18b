//! What each team of gamblers holds at each ending, and the equation that this gives.

use super::stacks::stacks_picture;
use super::working::equations;
use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::ui::Drawing;
use crate::words::{self, Row, Symbol, added, equal, say};
use penney::page::LeadingNumbers;
use penney::{Fraction, Game};
use yew::prelude::*;

/// The letter for the chance that each player wins.
const CHANCES: [&str; 2] = ["a", "b"];

#[component]
pub fn GamblersBalance(GameProps { game }: &GameProps) -> Html {
    let odds = use_answer(OddsOf(game.clone()));
    let numbers = ready!(LeadingNumbers::new(game));
    let odds = ready!(odds);

    let [first, second] = [0, 1].map(|player| words::called(game, player));
    let [on, against] = words::sides_of_odds(numbers.odds().numer(), numbers.odds().denom());
    let often = words::how_often(&odds.wins[1]);
    let caption = say!(gamblers_caption, pattern = second, often);
    let balance = equal(&[0, 1].map(|team| mean_holding(&numbers, team)));
    let gathered = equal(&[0, 1].map(|player| gathered_terms(&numbers, player)));
    let tidied = equal(&[0, 1].map(|player| times_chance(numbers.lead(player), player)));
    let conclusion = say!(gamblers_finding, on, against);
    html! {
        <Frame {conclusion} {caption}>
            <div class="beside books">
                <div class="side-by-side">
                    { ending(game, 0) }
                    { ending(game, 1) }
                </div>
                <div>
                    <p>{ say!(gamblers_balance, first, second) }</p>
                    { equations(vec![balance]) }
                    <p>{ say!(gamblers_tidy) }</p>
                    { equations(vec![gathered, tidied]) }
                </div>
            </div>
        </Frame>
    }
}

/// The gamblers' stacks when this player has won.
fn ending(game: &Game, winner: usize) -> Html {
    let tape = game.pattern(winner);
    let title = say!(gamblers_if, pattern = words::called(game, winner), chance = CHANCES[winner]);
    let picture = stacks_picture(game, tape, tape.len());
    html! {
        <div>
            <p>{ title.as_str() }</p>
            <Drawing {picture} summary={title} />
        </div>
    }
}

fn holding(numbers: &LeadingNumbers, winner: usize, team: usize) -> Fraction {
    numbers.overlap((winner, team)).sum.clone()
}

/// As in "4 × a".
fn times_chance(amount: Fraction, winner: usize) -> Row {
    vec![Symbol::Number(amount), Symbol::Joint('×'), Symbol::Variable(CHANCES[winner].into())]
}

/// As in "8 × a + 6 × b".
fn mean_holding(numbers: &LeadingNumbers, team: usize) -> Row {
    added([0, 1].map(|winner| times_chance(holding(numbers, winner, team), winner)).into())
}

/// As in "(8 − 2) × a".
fn gathered_terms(numbers: &LeadingNumbers, winner: usize) -> Row {
    vec![
        Symbol::Sign('('),
        Symbol::Number(holding(numbers, winner, winner)),
        Symbol::Joint('−'),
        Symbol::Number(holding(numbers, winner, 1 - winner)),
        Symbol::Sign(')'),
        Symbol::Joint('×'),
        Symbol::Variable(CHANCES[winner].into()),
    ]
}
