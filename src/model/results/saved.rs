//! The results kept in the browser: a history for each game, which every tab shares.

use super::columns::Chosen;
use super::history::{Entries, History};
use super::stored::{self, Unreadable};
use indexmap::IndexMap;
use std::cmp::Reverse;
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
    /// By the game's query, in the order in which this tab first met them.
    slots: IndexMap<String, Slot>,
    /// Whether the browser gives this page no storage at all.
    pub is_refused: bool,
}

#[derive(Clone, Default)]
struct Slot {
    history: History,
    /// Higher for a later change, in any game or tab.
    serial: u64,
    keeping: SaveStatus,
    /// What storage held when this tab last read or wrote it.
    value: Rc<str>,
    /// Whether the last change was a keystroke in this tab.
    is_typing: bool,
}

/// How much of one game's history would survive a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SaveStatus {
    #[default]
    Saved,
    WithoutHistory,
    Unsaved,
    /// Storage holds something else, which is left alone.
    Blocked(Unreadable),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultsEdit {
    /// Its [`crate::model::link::game_key`].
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
    pub fn entries(&self, game: &str) -> Entries {
        self.slots.get(game).map(|slot| slot.history.entries.clone()).unwrap_or_default()
    }

    pub fn can_undo(&self, game: &str) -> bool {
        self.slots.get(game).is_some_and(|slot| !slot.history.undo.is_empty())
    }

    pub fn can_redo(&self, game: &str) -> bool {
        self.slots.get(game).is_some_and(|slot| !slot.history.redo.is_empty())
    }

    pub fn keeping(&self, game: &str) -> SaveStatus {
        let unused = if self.is_refused { SaveStatus::Unsaved } else { SaveStatus::Saved };
        self.slots.get(game).map_or(unused, |slot| slot.keeping)
    }

    pub fn stored_value(&self, game: &str) -> Rc<str> {
        self.slots.get(game).map(|slot| slot.value.clone()).unwrap_or_default()
    }

    /// The other games that have rows, the latest to be changed first.
    pub fn others(&self, game: &str) -> Vec<&str> {
        let mut others: Vec<(&String, &Slot)> = self
            .slots
            .iter()
            .rev()
            .filter(|&(other, slot)| other != game && !slot.history.entries.text.is_empty())
            .collect();
        others.sort_by_key(|(_, slot)| Reverse(slot.serial));
        others.into_iter().map(|(other, _)| other.as_str()).collect()
    }

    pub fn apply(&mut self, ResultsEdit { game, change }: ResultsEdit, storage: &impl Storage) {
        let newest = self.slots.values().map(|slot| slot.serial).max().unwrap_or(0);
        let key = format!("{PREFIX}{game}");
        let slot = self.slots.entry(game).or_default();
        // A tab in the background may have missed the events for what other tabs stored.
        let has_merged = slot.catch_up(&key, storage);
        if change != Change::Refresh || has_merged {
            slot.change(change);
            slot.serial = newest.max(slot.serial).saturating_add(1);
            slot.save(&key, storage);
        }
    }
}

impl Slot {
    /// Takes in what another tab has stored. Returns whether that made a history which neither had.
    fn catch_up(&mut self, key: &str, storage: &impl Storage) -> bool {
        let Some(value) = storage.get(key).filter(|value| **value != *self.value) else {
            return false;
        };
        self.value = value.into();
        self.is_typing = false;
        let (history, serial) = match stored::read(&self.value) {
            Ok(read) => read,
            Err(why) => {
                self.keeping = SaveStatus::Blocked(why);
                return false;
            }
        };
        let has_steps = !history.undo.is_empty() || !history.redo.is_empty();
        let grew_from_ours = self.keeping == SaveStatus::Saved && serial > self.serial && has_steps;
        self.serial = self.serial.max(serial);
        if grew_from_ours || self.history == History::default() {
            self.history = history;
            self.keeping = SaveStatus::Saved;
            return false;
        }
        // The other tab never saw some of this one's work, which stays one Undo away.
        let is_new = history.entries != self.history.entries;
        self.history.set(history.entries);
        self.keeping = SaveStatus::WithoutHistory;
        is_new
    }

    fn change(&mut self, change: Change) {
        let was_typing = std::mem::take(&mut self.is_typing);
        let Entries { text, chosen } = self.history.entries.clone();
        match change {
            Change::Type(text) => self.is_typing = self.history.retype(text, was_typing),
            Change::Replace(entries) => self.history.set(entries),
            Change::AddRow(row) => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                self.history.set(Entries { text: format!("{text}{gap}{row}\n").into(), chosen });
            }
            Change::Choose(chosen) => self.history.set(Entries { text, chosen: Some(chosen) }),
            Change::Undo => self.history.undo(),
            Change::Redo => self.history.redo(),
            Change::Overwrite => self.keeping = SaveStatus::Unsaved,
            Change::Refresh => {}
        }
    }

    fn save(&mut self, key: &str, storage: &impl Storage) {
        if let SaveStatus::Blocked(_) = self.keeping {
            return;
        }
        let bare = History { entries: self.history.entries.clone(), ..History::default() };
        for (history, keeping) in
            [(&self.history, SaveStatus::Saved), (&bare, SaveStatus::WithoutHistory)]
        {
            let value = stored::write(history, self.serial);
            if storage.put(key, &value) {
                self.value = value.into();
                self.keeping = keeping;
                return;
            }
        }
        self.keeping = SaveStatus::Unsaved;
    }
}
