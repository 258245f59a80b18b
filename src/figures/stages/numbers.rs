//! The numbers drawn, as a line, with the last few ranked.

use crate::figures::Page;
use crate::layout::Picture;
use crate::state::Session;
use penney::page::Draw;
use yew::prelude::*;

const SHOWN: usize = 9;

/// A draw, as a number from 0 to 99.
pub fn hundredths(number: u64) -> String {
    (((number >> 32) * 100) >> 32).to_string()
}

pub fn draw(page: &Page, session: &Session) -> Html {
    let tape = &session.tape[session.tape.len().saturating_sub(SHOWN)..];
    let numbers: Vec<_> = tape
        .iter()
        .filter_map(|toss| if let Draw::Number(number) = toss.draw { Some(number) } else { None })
        .collect();
    let at = |(place, &number): (usize, &u64)| {
        (14.0 + 23.0 * place as f64, 96.0 - 84.0 * number as f64 / u64::MAX as f64)
    };
    let points: Vec<_> = numbers.iter().enumerate().map(at).collect();
    let ranked = (0..2).map(|player| session.game.pattern(player).len()).max().unwrap_or(0);
    let first = numbers.len().saturating_sub(ranked);
    let mut picture = Picture::new(212.0, 108.0);
    picture.rounded("panel", (106.0, 54.0), (210.0, 106.0), 8.0);
    picture.line("curve", &points);
    for (place, &point) in points.iter().enumerate() {
        picture.disc("face dark", point, if place < first { 3.0 } else { 10.0 });
        if place >= first {
            let rank = numbers[first..].iter().filter(|&&other| other <= numbers[place]).count();
            picture.text("small letter dark", point, &rank.to_string());
        }
    }
    page.svg(picture, "")
}
