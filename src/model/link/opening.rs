//! The links that open with the bet: those with no game in them, beyond the reader's own pick.

use super::{Key, Link};
use crate::model::names::View;

/// The faces of the opening's coin, and the tosses that the reader picks.
pub const OPENING_FACES: [char; 2] = ['H', 'T'];
pub const OPENING_LENGTH: usize = 3;

impl Link {
    /// The pattern that the reader has bet on. Any `patterns` overrule it.
    pub fn pick(&self) -> Option<&str> {
        self.get(Key::Pick).filter(|_| self.raw(Key::Patterns).is_none())
    }

    /// The opening before any pick, with the reader's names and looks kept.
    pub fn at_the_opening(self) -> Self {
        self.playing(&Self::default()).in_view(View::Play).without(&[Key::Hide, Key::Votes])
    }

    pub(super) fn suits_the_opening(&self) -> bool {
        let is_on_offer = |pick: &str| {
            pick.len() == OPENING_LENGTH && pick.chars().all(|face| OPENING_FACES.contains(&face))
        };
        let mut keys = Key::of_the_game().into_iter().chain([Key::Tosses, Key::Votes]);
        keys.all(|key| key == Key::Pick || self.raw(key).is_none())
            && self.pick().is_none_or(is_on_offer)
    }
}
