//! Conway's leading numbers, found by sliding one pattern under another.

mod slide;

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::ui::{Button, DataTable, Drawing, Expression, Literal, Scroll};
use crate::words::{self, Row, Symbol, added, equal, say};
use penney::page::LeadingNumbers;
use penney::{Game, Odds};
use slide::Slide;
use yew::prelude::*;

/// Whose pattern is on top, and whose slides under it.
type Pair = (usize, usize);
const PAIRS: [Pair; 4] = LeadingNumbers::PAIRS;
/// The formula's name for each pair's number.
pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[component]
pub fn ConwayShortcut(GameProps { game }: &GameProps) -> Html {
    let slide = use_state(|| Slide::start(PAIRS[0]));
    let odds = use_answer(OddsOf(game.clone()));
    let numbers = ready!(LeadingNumbers::new(game));
    let odds = ready!(odds);

    let go_to = {
        let slide = slide.clone();
        Callback::from(move |to| slide.set(to))
    };
    let next = slide.next(game);
    let onclick = go_to.reform(move |()| next);
    let onchoose = go_to.reform(Slide::start);
    let caption = caption(game, &numbers, &odds);
    let picture = slide.picture(game, &numbers);
    let remark = slide.remark(game, &numbers);
    let conclusion = say!(
        shortcut_finding,
        pattern = words::called(game, 1),
        odds = words::odds(numbers.odds().numer(), numbers.odds().denom()),
    );
    html! {
        <Frame {conclusion} {caption}>
            <div class="beside">
                <div>
                    <Drawing {picture} summary={remark.clone()} />
                    <div class="controls">
                        <Button class="primary" label={say!(slide)} {onclick} />
                        <p class="note">{ remark }</p>
                    </div>
                </div>
                { table(game, &numbers, slide.pair, &onchoose) }
            </div>
        </Frame>
    }
}

fn caption(game: &Game, numbers: &LeadingNumbers, odds: &Odds) -> String {
    let [a, b, c, d] = PAIRS.map(|pair| words::amount(&numbers.number(pair)));
    let [on, against] = words::sides_of_odds(numbers.odds().numer(), numbers.odds().denom());
    say!(
        shortcut_caption,
        pattern = words::called(game, 1),
        a,
        b,
        c,
        d,
        odds = words::odds(numbers.odds().numer(), numbers.odds().denom()),
        on,
        against,
        often = words::how_often(&odds.wins[1]),
    )
}

fn table(game: &Game, numbers: &LeadingNumbers, chosen: Pair, onchoose: &Callback<Pair>) -> Html {
    let digits_title = if numbers.is_binary { say!(column_binary) } else { say!(column_fits) };
    let header = vec![say!(column_pair), digits_title, say!(column_worth)];
    let row = |pair: Pair, letter: &str| {
        let [top, under] = [pair.0, pair.1].map(|player| words::called(game, player));
        let label = say!(one_over_other, top, under);
        let onclick = onchoose.reform(move |()| pair);
        let digits = digits(game, numbers, pair);
        let worth = equal(&[vec![Symbol::Variable(letter.into())], added_up(numbers, pair)]);
        html! {
            <tr>
                <th scope="row">
                    <Button {label} pressed={pair == chosen} {onclick} />
                </th>
                <td><Literal text={digits} /></td>
                <td><Expression top={worth} /></td>
            </tr>
        }
    };
    html! {
        <Scroll label={say!(leading_numbers)}>
            <DataTable class="list" {header}>
                for (pair, letter) in PAIRS.into_iter().zip(LETTERS) {
                    { row(pair, letter) }
                }
            </DataTable>
        </Scroll>
    }
}

/// A 1 for each place at which the overlap agrees, from the longest.
pub fn digits(game: &Game, numbers: &LeadingNumbers, pair: Pair) -> String {
    let (top, _) = pair;
    (1..=game.pattern(top).len()).rev().map(|length| digit(numbers, pair, length)).collect()
}

fn digit(numbers: &LeadingNumbers, pair: Pair, length: usize) -> &'static str {
    if numbers.fits(pair, length) { "1" } else { "0" }
}

/// As in "4 + 1 = 5".
fn added_up(numbers: &LeadingNumbers, pair: Pair) -> Row {
    let worth = |(length, _): &(usize, _)| vec![Symbol::Number(numbers.worth(pair, *length))];
    let terms: Vec<Row> = numbers.overlap(pair).terms.iter().map(worth).collect();
    let sum = vec![Symbol::Number(numbers.number(pair))];
    if (2..=3).contains(&terms.len()) { equal(&[added(terms), sum]) } else { sum }
}
