//! Conway's leading numbers, found by sliding one pattern under another.

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, ready};
use crate::layout::Picture;
use crate::ui::{Button, DataTable, Drawing, Literal, Scroll};
use crate::words::{self, say};
use penney::Game;
use penney::page::LeadingNumbers;
use yew::prelude::*;

/// Whose pattern is on top, and whose slides under it.
type Pair = (usize, usize);
const PAIRS: [Pair; 4] = LeadingNumbers::PAIRS;
const PITCH: f64 = 34.0;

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
    // A shorter pattern may have been chosen since the last slide.
    let slide = if state.overlap(game) == 0 { Slide::start(state.pair) } else { *state };
    let go = |to: Slide| {
        let state = state.clone();
        Callback::from(move |()| state.set(to))
    };
    let said = if numbers.fits(slide.pair, slide.overlap(game)) {
        say!(overlap_agrees)
    } else {
        say!(overlap_differs)
    };
    let digits = |pair @ (top, _): Pair| {
        String::from_iter(
            (1..=game.pattern(top).len()).rev().map(|length| digit(&numbers, pair, length)),
        )
    };
    let name = |(top, under): Pair| {
        say!(one_over_other, top = words::called(game, top), under = words::called(game, under))
    };
    let worth = if numbers.is_binary {
        say!(column_leading_number)
    } else {
        say!(column_sum_of_reciprocals)
    };
    let [a, b, c, d] = PAIRS.map(|pair| words::amount(&numbers.number(pair)));
    let caption = say!(
        shortcut_caption,
        pattern = words::called(game, 1),
        a,
        b,
        c,
        d,
        odds = words::odds(numbers.odds().numer(), numbers.odds().denom()),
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
                    <DataTable class="list" header={vec![say!(column_pair), say!(column_fits), worth]}>
                        for pair in PAIRS {
                            <tr>
                                <th scope="row">
                                    <Button label={name(pair)} pressed={pair == slide.pair} onclick={go(Slide::start(pair))} />
                                </th>
                                <td><Literal text={digits(pair)} /></td>
                                <td><Literal text={words::amount(&numbers.number(pair))} /></td>
                            </tr>
                        }
                    </DataTable>
                </Scroll>
            </div>
        </Frame>
    }
}

fn digit(numbers: &LeadingNumbers, pair: Pair, length: usize) -> &'static str {
    if numbers.fits(pair, length) { "1" } else { "0" }
}

fn picture(game: &Game, numbers: &LeadingNumbers, slide: Slide) -> Picture {
    let (top, under) = slide.pair;
    let faces = game.coin().faces();
    let across = |place: usize| 40.0 + PITCH * place as f64;
    let longest = game.pattern(0).len().max(game.pattern(1).len());
    let mut picture = Picture::new(across(2 * longest - 1) - 10.0, 112.0);
    let span = slide.overlap(game) as f64 * PITCH;
    picture.rounded("panel", (across(slide.shift) + (span - PITCH) / 2.0, 73.0), (span, 76.0), 8.0);
    for (player, down) in [(top, 54.0), (under, 92.0)] {
        picture.text(
            &format!("coloured {}", words::colour(player)),
            (8.0, down),
            words::shape(player),
        );
    }
    for (place, &face) in game.pattern(top).iter().enumerate() {
        picture.face(faces, face, (across(place), 54.0), 15.0);
        let written = digit(numbers, slide.pair, game.pattern(top).len() - place);
        picture.text(
            "name",
            (across(place), 18.0),
            if place <= slide.shift { written } else { "" },
        );
    }
    let mut lower = Picture::default();
    for (place, &face) in game.pattern(under).iter().enumerate() {
        lower.face(faces, face, (across(place), 92.0), 15.0);
    }
    picture.place("walker", (PITCH * slide.shift as f64, 0.0), lower);
    picture
}
