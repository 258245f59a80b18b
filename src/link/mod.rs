//! The query string, and the only code that reads it.

mod display;
mod edit;
mod setup;
mod spelling;
#[cfg(test)]
mod tests;

pub use display::{Display, Format, View};
pub use edit::{resized, turned};
pub use setup::{Range, Setup};
pub use spelling::{spell, tosses};

use penney::page::Setting;
use penney::{Error, Game};

/// Keys and their text exactly as given, so that a mistake can be shown and mended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link(Vec<(String, String)>);

/// What is wrong with a link, and in which key.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub key: &'static str,
    pub message: String,
}

impl Fault {
    pub fn of(key: &'static str) -> impl Fn(Error) -> Self {
        move |error| Self { key, message: error.to_string() }
    }
}

impl Link {
    pub fn parse(query: &str) -> Self {
        let mut link = Self::default();
        // A real link has a dozen keys. The cap keeps a hostile one from costing a quadratic time.
        for (key, value) in
            form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).take(200)
        {
            link.set(&key, &value);
        }
        link
    }

    /// The shortest link to a game. Equal games have equal links, so it also serves as a key.
    pub fn of(game: &Game) -> Self {
        let patterns: Vec<_> = (0..game.players()).map(|player| game.spelt(player)).collect();
        let (mut link, set, coin) = (Self::default(), game.set(), game.coin());
        link.set("patterns", &patterns.join(","));
        if set.name != setup::DEFAULT_RULES {
            link.set("rules", set.name);
        }
        for (key, setting) in set.keys.iter().zip(game.settings()) {
            match setting {
                Setting::Choice(choice) => link.set(key.name, choice),
                Setting::Chance(chance) => link.set(key.name, &chance.to_string()),
            }
        }
        if set.any_faces && coin.faces() != ['H', 'T'] {
            link.set("faces", &String::from_iter(coin.faces()));
        }
        if !coin.is_fair() {
            let chances: Vec<_> =
                (0..coin.faces().len()).map(|face| coin.chance(face).to_string()).collect();
            match &chances[..] {
                [p, _] => link.set("p", p),
                _ => link.set("weights", &chances.join(",")),
            }
        }
        link.with("limit", &game.limit().map_or(String::new(), |limit| limit.to_string()))
    }

    /// The text of a key, even if it is blank.
    pub fn raw(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| &*pair.1)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.raw(key).map(str::trim).filter(|text| !text.is_empty())
    }

    /// Empty text removes the key, except that an empty pattern stays to be refused.
    pub fn set(&mut self, key: &str, text: &str) {
        match self.0.iter_mut().find(|pair| pair.0 == key) {
            _ if text.is_empty() && key != "patterns" => self.remove(key),
            Some(pair) => pair.1 = text.into(),
            None => self.0.push((key.into(), text.into())),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|pair| pair.0 != key);
    }

    pub fn with(mut self, key: &str, text: &str) -> Self {
        self.set(key, text);
        self
    }

    pub fn without(mut self, keys: &[&str]) -> Self {
        keys.iter().for_each(|key| self.remove(key));
        self
    }

    /// With its question mark. Commas, slashes and colons are left readable.
    pub fn query(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        format!("?{}", query.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
    }
}
