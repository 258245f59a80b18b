//! The survivors of each ending, and the books that must balance.

use super::stacks::stacks_picture;
use super::working::equations;
use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::ui::Drawing;
use crate::words::{self, Row, Symbol, added, equal, say};
use penney::Fraction;
use penney::page::LeadingNumbers;
use yew::prelude::*;

/// The chance that each player wins.
const CHANCES: [&str; 2] = ["a", "b"];

#[component]
pub fn Books(GameProps { game }: &GameProps) -> Html {
    let odds = use_answer(OddsOf(game.clone()));
    let numbers = ready!(LeadingNumbers::new(game));
    let odds = ready!(odds);
    let name = |player| words::called(game, player);
    let times = |amount: Fraction, winner: usize| -> Row {
        vec![Symbol::Number(amount), Symbol::Joint('×'), Symbol::Text(CHANCES[winner].into())]
    };
    let holds = |team| {
        added(
            [0, 1].map(|winner| times(numbers.overlap((winner, team)).sum.clone(), winner)).into(),
        )
    };
    let balance = equal(&[holds(0), holds(1)]);
    let bracket = |player: usize| -> Row {
        let [own, other] =
            [player, 1 - player].map(|team| numbers.overlap((player, team)).sum.clone());
        let difference = [
            Symbol::Sign('('),
            Symbol::Number(own),
            Symbol::Joint('−'),
            Symbol::Number(other),
            Symbol::Sign(')'),
        ];
        [&difference[..], &[Symbol::Joint('×'), Symbol::Text(CHANCES[player].into())]].concat()
    };
    let tidied = equal(&[0, 1].map(|player| times(numbers.lead(player), player)));
    let [on, against] = words::sides_of_odds(numbers.odds().numer(), numbers.odds().denom());
    let caption = say!(
        gamblers_caption,
        pattern = name(1),
        on,
        against,
        often = words::how_often(&odds.wins[1]),
    );
    let ending = |winner: usize| {
        let tape = game.pattern(winner);
        let title = say!(gamblers_if, pattern = name(winner), chance = CHANCES[winner]);
        html! { <div><p>{ title.as_str() }</p><Drawing picture={stacks_picture(game, tape, tape.len())} summary={title} /></div> }
    };
    html! {
        <Frame {caption}>
            <div class="beside books">
                <div class="side-by-side">{ ending(0) }{ ending(1) }</div>
                <div>
                    <p>{ say!(gamblers_balance, first = name(0), second = name(1)) }</p>
                    { equations(vec![balance]) }
                    <p>{ say!(gamblers_tidy) }</p>
                    { equations(vec![equal(&[bracket(0), bracket(1)]), tidied]) }
                </div>
            </div>
        </Frame>
    }
}
