//! The game that a sheet is about, and the letters in which it writes tosses.
//!
//! The letters are those that the sheet itself uses, so it reads the same whichever language is on
//! show.

use super::cells::start;
use super::spacing::spaced;
use crate::language::{LANGUAGES, Letters};
use crate::model::read::{self, Misspelling};
use penney::Game;
use penney::page::Face;
use std::ops::Deref;

/// Fewer of a language's letters may be only the names of groups, such as C and X.
const FEWEST_OWN_LETTERS: usize = 3;

pub struct Subject<'a> {
    game: &'a Game,
    letters: Letters,
}

impl<'a> Subject<'a> {
    pub fn new(game: &'a Game, sheet: &str) -> Self {
        let sample = spaced(start(sheet));
        let all = LANGUAGES.iter().map(|language| language.letters_for(&game.coin().letters()));
        let used = all.filter(|letters| letters.own_tosses(&sample) >= FEWEST_OWN_LETTERS);
        Self { game, letters: used.fold(Letters::default(), Letters::and) }
    }

    /// The text in the link's letters.
    pub fn read(&self, text: &str) -> String {
        self.letters.read(text)
    }

    pub fn tosses(&self, text: &str) -> Result<Vec<Face>, Misspelling> {
        read::tosses(&self.read(text), &self.real_faces())
    }

    pub fn is_face(&self, letter: char) -> bool {
        self.letters.has(letter) || self.real_faces().contains(&letter.to_ascii_uppercase())
    }
}

impl Deref for Subject<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}
