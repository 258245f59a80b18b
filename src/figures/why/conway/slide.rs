//! One pattern, slid part of the way under another.

use super::{PAIRS, Pair, digit};
use crate::layout::{PITCH, Picture};
use crate::words::{self, say};
use penney::Game;
use penney::page::LeadingNumbers;

#[derive(Clone, Copy, PartialEq)]
pub struct Slide {
    pub pair: Pair,
    /// How many places the lower pattern has moved.
    shift: usize,
}

impl Slide {
    pub fn start(pair: Pair) -> Self {
        Self { pair, shift: 0 }
    }

    /// How many tosses of the two patterns are one above the other.
    fn overlap(self, game: &Game) -> usize {
        let (top, _) = self.pair;
        game.pattern(top).len().saturating_sub(self.shift)
    }

    /// One place further, or else the start of the next pair.
    pub fn next(self, game: &Game) -> Self {
        if self.overlap(game) > 1 {
            return Self { shift: self.shift + 1, ..self };
        }
        let place = PAIRS.iter().position(|&pair| pair == self.pair).unwrap_or(0);
        Self::start(PAIRS[(place + 1) % PAIRS.len()])
    }

    /// Whether the patterns agree where they overlap, and what that is worth.
    pub fn remark(self, game: &Game, numbers: &LeadingNumbers) -> String {
        let length = self.overlap(game);
        if numbers.fits(self.pair, length) {
            say!(overlap_agrees, worth = words::amount(&numbers.worth(self.pair, length)))
        } else {
            say!(overlap_differs)
        }
    }

    pub fn picture(self, game: &Game, numbers: &LeadingNumbers) -> Picture {
        const UPPER: f64 = 76.0;
        const LOWER: f64 = 114.0;
        let (top, under) = self.pair;
        let faces = game.coin().faces();
        let across = |place: usize| 66.0 + PITCH * place as f64;
        let longest = game.pattern(0).len().max(game.pattern(1).len());
        let mut picture = Picture::new(across(2 * longest - 1) - 10.0, 134.0);

        let span = self.overlap(game) as f64 * PITCH;
        let middle = across(self.shift) + (span - PITCH) / 2.0;
        picture.rounded("panel", (middle, 95.0), (span, 76.0), 8.0);
        for (player, down) in [(top, UPPER), (under, LOWER)] {
            let class = format!("coloured {}", words::colour(player));
            picture.text(&class, (34.0, down), words::shape(player));
        }
        picture.coins("", faces, game.pattern(top), (across(0), UPPER));

        picture.text("small soft end", (44.0, 40.0), &say!(shortcut_write));
        if numbers.is_binary {
            picture.text("small soft end", (44.0, 16.0), &say!(shortcut_worth));
        }
        for (place, length) in (1..=game.pattern(top).len()).rev().enumerate() {
            if numbers.is_binary {
                let worth = words::amount(&numbers.worth(self.pair, length));
                picture.text("small soft", (across(place), 16.0), &worth);
            }
            let written = if place <= self.shift { digit(numbers, self.pair, length) } else { "" };
            picture.text("name", (across(place), 40.0), written);
        }

        let mut lower = Picture::default();
        lower.coins("", faces, game.pattern(under), (across(0), LOWER));
        picture.place("walker", (PITCH * self.shift as f64, 0.0), lower);
        picture
    }
}
