//! The players' own names.

use super::{Key, Link};
use penney::limits;
use std::rc::Rc;

/// As they were typed, in the players' order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(Rc<[String]>);

impl Names {
    pub fn typed(&self, player: usize) -> &str {
        self.0.get(player).map_or("", String::as_str)
    }

    pub fn get(&self, player: usize) -> Option<&str> {
        Some(self.typed(player).trim()).filter(|name| !name.is_empty())
    }

    /// The text of the key once this player has this name.
    pub fn with(&self, player: usize, name: &str) -> String {
        let mut names = self.0.to_vec();
        names.resize(names.len().max(player + 1), String::new());
        names[player] = name.replace(',', " ");
        names.join(",").trim_end_matches(',').into()
    }
}

impl Link {
    pub fn names(&self) -> Names {
        let text = self.raw(Key::Names).unwrap_or("");
        Names(text.split(',').take(limits::PLAYERS).map(String::from).collect())
    }
}
