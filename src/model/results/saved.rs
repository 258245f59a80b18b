//! The results kept in the browser: a ledger for each game, which every tab shares.

use super::columns::Chosen;
use super::ledger::{Entries, Ledger};
use super::stored::{self, Unreadable};
use std::rc::Rc;

/// The game's query follows it.
const PREFIX: &str = "penney.results";

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room.
    fn put(&self, key: &str, value: &str) -> bool;
}

#[derive(Clone, Default)]
pub struct SavedResults {
    slots: Vec<Slot>,
    /// Whether the browser gives this page no storage at all.
    pub is_refused: bool,
}

#[derive(Clone, Default)]
struct Slot {
    game: String,
    ledger: Ledger,
    serial: u64,
    keeping: Keeping,
    /// What storage held when this tab last read or wrote it.
    value: Rc<str>,
    /// Whether the last change was a keystroke in this tab.
    is_typing: bool,
}

/// How much of one game's ledger would survive a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Keeping {
    #[default]
    Saved,
    WithoutHistory,
    Unsaved,
    /// Storage holds something else, which is left alone.
    Blocked(Unreadable),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultsEdit {
    /// The query of [`crate::model::link::Link::of`].
    pub game: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The box now holds this text.
    Type(Rc<str>),
    /// Other rows, or none, take the place of all that there is.
    Replace(Entries),
    AddRow(String),
    Choose(Chosen),
    Undo,
    Redo,
    /// Gives up the stored value that cannot be read.
    Overwrite,
    /// Another tab has stored something.
    Refresh,
}

impl ResultsEdit {
    /// `None` for a key that is not a game's results.
    pub fn refreshing(key: &str) -> Option<Self> {
        Some(Self { game: key.strip_prefix(PREFIX)?.into(), change: Change::Refresh })
    }
}

impl SavedResults {
    fn find(&self, game: &str) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.game == game)
    }

    pub fn entries(&self, game: &str) -> Entries {
        self.find(game).map(|slot| slot.ledger.entries.clone()).unwrap_or_default()
    }

    pub fn can_undo(&self, game: &str) -> bool {
        self.find(game).is_some_and(|slot| !slot.ledger.undo.is_empty())
    }

    pub fn can_redo(&self, game: &str) -> bool {
        self.find(game).is_some_and(|slot| !slot.ledger.redo.is_empty())
    }

    pub fn keeping(&self, game: &str) -> Keeping {
        let unused = if self.is_refused { Keeping::Unsaved } else { Keeping::Saved };
        self.find(game).map_or(unused, |slot| slot.keeping)
    }

    pub fn stored_value(&self, game: &str) -> Rc<str> {
        self.find(game).map(|slot| slot.value.clone()).unwrap_or_default()
    }

    /// The other games that have rows, the latest to be changed first.
    pub fn others(&self, game: &str) -> Vec<&str> {
        let mut others: Vec<&Slot> = Vec::new();
        for slot in self
            .slots
            .iter()
            .filter(|slot| slot.game != game && !slot.ledger.entries.text.is_empty())
        {
            others.insert(others.partition_point(|newer| newer.serial > slot.serial), slot);
        }
        others.into_iter().map(|slot| &*slot.game).collect()
    }

    pub fn apply(&mut self, ResultsEdit { game, change }: ResultsEdit, storage: &impl Storage) {
        let newest = self.slots.iter().map(|slot| slot.serial).max().unwrap_or(0);
        let place = self.slots.iter().position(|slot| slot.game == game).unwrap_or_else(|| {
            self.slots.push(Slot { game, ..Slot::default() });
            self.slots.len() - 1
        });
        let slot = &mut self.slots[place];
        // A tab that has been asleep has not heard what the others stored.
        let has_merged = slot.catch_up(storage);
        if change != Change::Refresh || has_merged {
            slot.change(change);
            slot.serial = newest.max(slot.serial).saturating_add(1);
            slot.save(storage);
        }
    }
}

impl Slot {
    fn key(&self) -> String {
        format!("{PREFIX}{}", self.game)
    }

    /// Takes in what another tab has stored. Returns whether that made a ledger which neither had.
    fn catch_up(&mut self, storage: &impl Storage) -> bool {
        let Some(value) = storage.get(&self.key()).filter(|value| **value != *self.value) else {
            return false;
        };
        self.value = value.into();
        self.is_typing = false;
        let (ledger, serial) = match stored::read(&self.value) {
            Ok(read) => read,
            Err(why) => {
                self.keeping = Keeping::Blocked(why);
                return false;
            }
        };
        let has_history = !ledger.undo.is_empty() || !ledger.redo.is_empty();
        let grew_from_ours = self.keeping == Keeping::Saved && serial > self.serial && has_history;
        self.serial = self.serial.max(serial);
        if grew_from_ours || self.ledger == Ledger::default() {
            self.ledger = ledger;
            self.keeping = Keeping::Saved;
            return false;
        }
        // The other tab never saw some of this one's work, which stays one Undo away.
        let is_news = ledger.entries != self.ledger.entries;
        self.ledger.set(ledger.entries);
        self.keeping = Keeping::WithoutHistory;
        is_news
    }

    fn change(&mut self, change: Change) {
        let goes_on = std::mem::take(&mut self.is_typing);
        let Entries { text, chosen } = self.ledger.entries.clone();
        match change {
            Change::Type(text) => self.is_typing = self.ledger.retype(text, goes_on),
            Change::Replace(entries) => self.ledger.set(entries),
            Change::AddRow(row) => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                self.ledger.set(Entries { text: format!("{text}{gap}{row}\n").into(), chosen });
            }
            Change::Choose(chosen) => self.ledger.set(Entries { text, chosen: Some(chosen) }),
            Change::Undo => self.ledger.undo(),
            Change::Redo => self.ledger.redo(),
            Change::Overwrite => self.keeping = Keeping::Unsaved,
            Change::Refresh => {}
        }
    }

    fn save(&mut self, storage: &impl Storage) {
        if let Keeping::Blocked(_) = self.keeping {
            return;
        }
        let bare = Ledger { entries: self.ledger.entries.clone(), ..Ledger::default() };
        for (ledger, keeping) in [(&self.ledger, Keeping::Saved), (&bare, Keeping::WithoutHistory)]
        {
            let value = stored::write(ledger, self.serial);
            if storage.put(&self.key(), &value) {
                self.value = value.into();
                return self.keeping = keeping;
            }
        }
        self.keeping = Keeping::Unsaved;
    }
}
