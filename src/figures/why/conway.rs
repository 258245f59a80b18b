//! Conway's leading numbers, found by sliding one pattern under another.

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::layout::{PITCH, Picture};
use crate::ui::{Button, DataTable, Drawing, Literal, Scroll};
use crate::words::{self, say};
use penney::Game;
use penney::page::LeadingNumbers;
use yew::prelude::*;

/// Whose pattern is on top, and whose slides under it.
type Pair = (usize, usize);
const PAIRS: [Pair; 4] = LeadingNumbers::PAIRS;
/// As the formula names them.
pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Copy, PartialEq)]
struct Slide {
    pair: Pair,
    /// How many places the lower pattern has moved.
    shift: usize,
}

impl Slide {
    fn start(pair: Pair) -> Self {
        Self { pair, shift: 0 }
    }

    /// How many tosses of the two patterns are one above the other.
    fn overlap(self, game: &Game) -> usize {
        let (top, _) = self.pair;
        game.pattern(top).len().saturating_sub(self.shift)
    }

    fn next(self, game: &Game) -> Self {
        if self.overlap(game) > 1 {
            return Self { shift: self.shift + 1, ..self };
        }
        let place = PAIRS.iter().position(|&pair| pair == self.pair).unwrap_or(0);
        Self::start(PAIRS[(place + 1) % PAIRS.len()])
    }
}

#[component]
pub fn Shortcut(GameProps { game }: &GameProps) -> Html {
    let state = use_state(|| Slide::start(PAIRS[0]));
    let odds = use_answer(OddsOf(game.clone()));
    let numbers = ready!(LeadingNumbers::new(game));
    let odds = ready!(odds);
    let slide = *state;
    let go = |to: Slide| {
        let state = state.clone();
        Callback::from(move |()| state.set(to))
    };
    let said = match numbers.fits(slide.pair, slide.overlap(game)) {
        true => say!(
            overlap_agrees,
            worth = words::amount(&numbers.worth(slide.pair, slide.overlap(game)))
        ),
        false => say!(overlap_differs),
    };
    let name = |(top, under): Pair| {
        say!(one_over_other, top = words::called(game, top), under = words::called(game, under))
    };
    let digits_title = if numbers.is_binary { say!(column_binary) } else { say!(column_fits) };
    let [a, b, c, d] = PAIRS.map(|pair| words::amount(&numbers.number(pair)));
    let [on, against] = words::sides_of_odds(numbers.odds().numer(), numbers.odds().denom());
    let caption = say!(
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
    );
    html! {
        <Frame {caption}>
            <div class="beside">
                <div>
                    <Drawing picture={picture(game, &numbers, slide)} summary={said.clone()} />
                    <div class="controls">
                        <Button class="primary" label={say!(slide)} onclick={go(slide.next(game))} />
                        <p class="note">{ said }</p>
                    </div>
                </div>
                <Scroll label={say!(leading_numbers)}>
                    <DataTable class="list" header={vec![say!(column_pair), digits_title, say!(column_worth)]}>
                        for (pair, letter) in PAIRS.into_iter().zip(LETTERS) {
                            <tr>
                                <th scope="row">
                                    <Button label={name(pair)} pressed={pair == slide.pair} onclick={go(Slide::start(pair))} />
                                </th>
                                <td><Literal text={digits(game, &numbers, pair)} /></td>
                                <td><Literal text={format!("{letter} = {}", added_up(&numbers, pair))} /></td>
                            </tr>
                        }
                    </DataTable>
                </Scroll>
            </div>
        </Frame>
    }
}

/// A 1 for each place at which the overlap agrees, from the longest.
pub fn digits(game: &Game, numbers: &LeadingNumbers, pair @ (top, _): Pair) -> String {
    (1..=game.pattern(top).len()).rev().map(|length| digit(numbers, pair, length)).collect()
}

/// As in "4 + 1 = 5".
fn added_up(numbers: &LeadingNumbers, pair: Pair) -> String {
    let worth = |(length, _): &(usize, _)| words::amount(&numbers.worth(pair, *length));
    let terms = Vec::from_iter(numbers.overlap(pair).terms.iter().map(worth));
    let sum = words::amount(&numbers.number(pair));
    if (2..=3).contains(&terms.len()) { format!("{} = {sum}", terms.join(" + ")) } else { sum }
}

fn digit(numbers: &LeadingNumbers, pair: Pair, length: usize) -> &'static str {
    if numbers.fits(pair, length) { "1" } else { "0" }
}

fn picture(game: &Game, numbers: &LeadingNumbers, slide: Slide) -> Picture {
    let (top, under) = slide.pair;
    let faces = game.coin().faces();
    let across = |place: usize| 66.0 + PITCH * place as f64;
    let longest = game.pattern(0).len().max(game.pattern(1).len());
    let mut picture = Picture::new(across(2 * longest - 1) - 10.0, 134.0);
    let span = slide.overlap(game) as f64 * PITCH;
    picture.rounded("panel", (across(slide.shift) + (span - PITCH) / 2.0, 95.0), (span, 76.0), 8.0);
    for (player, down) in [(top, 76.0), (under, 114.0)] {
        picture.text(
            &format!("coloured {}", words::colour(player)),
            (34.0, down),
            words::shape(player),
        );
    }
    picture.coins("", faces, game.pattern(top), (across(0), 76.0));
    picture.text("small soft end", (44.0, 40.0), &say!(shortcut_write));
    if numbers.is_binary {
        picture.text("small soft end", (44.0, 16.0), &say!(shortcut_worth));
    }
    for place in 0..game.pattern(top).len() {
        let length = game.pattern(top).len() - place;
        if numbers.is_binary {
            picture.text(
                "small soft",
                (across(place), 16.0),
                &words::amount(&numbers.worth(slide.pair, length)),
            );
        }
        let written = digit(numbers, slide.pair, length);
        picture.text(
            "name",
            (across(place), 40.0),
            if place <= slide.shift { written } else { "" },
        );
    }
    let mut lower = Picture::default();
    lower.coins("", faces, game.pattern(under), (across(0), 114.0));
    picture.place("walker", (PITCH * slide.shift as f64, 0.0), lower);
    picture
}
