//! The query string, and the only code that reads it.

mod adapt;
mod coin;
mod display;
mod edit;
mod entered;
mod fault;
mod key;
mod lang;
mod limit;
mod opening;
mod parameters;
mod players;
mod post;
mod question;
mod reading;
mod setup;
mod spelling;
mod style;
#[cfg(test)]
mod tests;

pub use adapt::{Adapted, Lost};
pub use coin::ReadyCoin;
pub use display::{Display, Format, Handout, Theme};
pub use edit::{Choice, resized, turned};
pub use entered::{Entered, Seeded};
use fault::at_most;
pub use fault::{Cause, Limited, LinkFault};
use key::Group;
pub use key::{Holds, Key};
pub use lang::narrow;
pub use opening::{OPENING_FACES, OPENING_LENGTH};
pub use parameters::Range;
pub use players::Names;
pub use question::{AboutRace, AboutStatistic, Asking, LabQuestion};
pub use setup::Setup;
pub use spelling::{Misspelling, pattern, spell, tosses};
pub use style::{Background, EmbedStyle, Rgb};

use penney::{Game, Rules};

/// Keys and their text exactly as given, so that a mistake can be shown and mended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn parse(query: &str) -> Self {
        let mut link = Self::default();
        // A real link has a dozen keys. The cap keeps a hostile one from costing a quadratic time.
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).take(200);
        for (name, text) in pairs {
            link.put(&name, &text);
        }
        link
    }

    /// The shortest link to a game. Stored results are filed under it, so it must never change.
    pub fn of(game: &Game) -> Self {
        let coin = game.coin();
        let mut link = Self::default().with(Key::Patterns, &game.all_spelt().join(","));
        if *game.rules() != Rules::Classic {
            link.set(Key::Rules, game.set().name);
        }
        for setting in game.rules().settings() {
            link.set(Key::of(&setting), &setting.to_string());
        }
        if game.set().any_faces && coin.faces() != ['H', 'T'] {
            link.set(Key::Faces, &coin.faces().iter().collect::<String>());
        }
        link.set_chances(coin);
        link.set(Key::After, &coin.spell(game.tosses_made()));
        link.with(Key::Limit, &game.limit().map_or(String::new(), |limit| limit.to_string()))
    }

    /// The text of a key, even if it is blank.
    pub fn raw(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key.name()).map(|(_, text)| text.as_str())
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.raw(key).map(str::trim).filter(|text| !text.is_empty())
    }

    /// Empty text removes the key, except that an empty pattern stays to be refused.
    pub fn set(&mut self, key: Key, text: &str) {
        self.put(key.name(), text);
    }

    fn put(&mut self, name: &str, text: &str) {
        if text.is_empty() && name != Key::Patterns.name() {
            self.0.retain(|(other, _)| other != name);
            return;
        }
        match self.0.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = text.into(),
            None => self.0.push((name.into(), text.into())),
        }
    }

    pub fn with(mut self, key: Key, text: &str) -> Self {
        self.set(key, text);
        self
    }

    pub fn without(mut self, keys: &[Key]) -> Self {
        self.0.retain(|(name, _)| keys.iter().all(|key| key.name() != name));
        self
    }

    /// Whether the two links set up their game and its seed in the same words.
    pub fn has_game_of(&self, other: &Self) -> bool {
        let mut keys =
            Key::of_the_game().into_iter().chain(Group::Settings.keys()).chain([Key::Seed]);
        keys.all(|key| self.raw(key) == other.raw(key))
    }

    /// With its question mark. Commas, slashes and colons are left readable.
    pub fn query(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        format!("?{}", query.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
    }
}
