//! A pattern's mean wait, as a sum over the ways in which it overlaps itself.

use super::working::equations;
use crate::figures::common::{Frame, GameProps, ready};
use crate::layout::Picture;
use crate::ui::Drawing;
use crate::words::{self, Symbol, added, equal, say};
use penney::Fraction;
use penney::page::gamblers;
use yew::prelude::*;

/// Closer than a row of coins elsewhere, so that ABRACADABRA fits a phone.
const PITCH: f64 = 25.0;
/// Further overlaps are only in the sum.
const MOST_DRAWN: usize = 6;

#[component]
pub fn OwnOverlaps(GameProps { game }: &GameProps) -> Html {
    let overlap = ready!(gamblers::own_overlap(game));
    let (coin, pattern) = (game.coin(), game.pattern(0));
    let held = |(length, held): &(usize, Fraction)| match length {
        2.. if coin.is_fair() => format!("{}{}", coin.faces().len(), words::raised(*length as i64)),
        _ => words::amount(held),
    };
    let across = |place: usize| PITCH * (place as f64 + 0.5);
    let drawn = &overlap.terms[..overlap.terms.len().min(MOST_DRAWN)];
    let mut picture = Picture::new(across(pattern.len()) + 44.0, 30.0 * drawn.len() as f64);
    for (row, term @ (length, _)) in drawn.iter().enumerate() {
        let down = 15.0 + 30.0 * row as f64;
        for (place, &face) in pattern[..*length].iter().enumerate() {
            picture.face(coin.faces(), face, (across(pattern.len() - length + place), down), 12.0);
        }
        picture.text("start coloured p1", (across(pattern.len()), down), &held(term));
    }
    let terms = added(overlap.terms.iter().map(|term| vec![Symbol::Text(held(term))]).collect());
    let sum =
        equal(&[vec![Symbol::Text(say!(mean_wait))], terms, vec![Symbol::Number(overlap.sum)]]);
    let caption =
        say!(overlaps_caption, pattern = words::called(game, 0), count = overlap.terms.len());
    html! {
        <Frame caption={caption.clone()}>
            <Drawing {picture} summary={caption} />
            { equations(vec![sum]) }
        </Frame>
    }
}
