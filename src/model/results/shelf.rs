//! The results kept in the browser: one sheet of text for each game.
//!
//! A sheet is stored under `penney.results` and its game's query. Its value is the format's version, a
//! space, a serial number that says which sheet is newest, a line break, and the text as it was typed.

use crate::model::link::Link;
use std::rc::Rc;

const PREFIX: &str = "penney.results";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub game: String,
    pub text: Rc<str>,
    serial: u64,
}

#[derive(Clone, Default)]
pub struct Shelf {
    pub sheets: Vec<Saved>,
    /// The sheet that this tab changed last, which is the only one it stores.
    pub changed: Option<Saved>,
    /// What a clearing or another tab took away.
    pub lost: Option<Saved>,
    pub cannot_save: bool,
}

/// A change to the shelf. A `game` is the query of [`Link::of`].
#[derive(Clone, Debug, PartialEq)]
pub enum ShelfEdit {
    Type {
        game: String,
        text: Rc<str>,
    },
    /// Counts the rows of another game for this one.
    Adopt {
        game: String,
        text: Rc<str>,
    },
    /// A file's text takes the place of the results.
    Open {
        game: String,
        text: Rc<str>,
    },
    Clear {
        game: String,
    },
    Undo,
    /// What storage now holds under a key, from this tab's start or from another tab.
    Stored {
        key: String,
        value: String,
    },
}

impl Saved {
    /// The key and value to store.
    pub fn stored(&self) -> (String, String) {
        (format!("{PREFIX}{}", self.game), format!("{VERSION} {}\n{}", self.serial, self.text))
    }
}

impl Shelf {
    pub fn apply(&mut self, edit: ShelfEdit) {
        match edit {
            ShelfEdit::Type { game, text } => self.retype(&game, text),
            ShelfEdit::Adopt { game, text } => self.write(&game, text),
            ShelfEdit::Open { game, text } => {
                self.clear(&game);
                self.write(&game, text);
            }
            ShelfEdit::Clear { game } => self.clear(&game),
            ShelfEdit::Undo => self.undo(),
            ShelfEdit::Stored { key, value } => self.receive(&key, &value),
        }
    }

    /// The text that counts for this game: none, if what is shown was entered for another.
    pub fn own_text(&self, game: &str) -> Rc<str> {
        let own = self.sheets.iter().find(|sheet| sheet.game == game);
        own.map(|sheet| sheet.text.clone()).unwrap_or_default()
    }

    /// This game's sheet. A game that never had one is shown the newest, so that a change of patterns
    /// takes nothing off the screen.
    pub fn sheet(&self, game: &str) -> Option<&Saved> {
        let newest = || self.sheets.iter().max_by_key(|sheet| sheet.serial);
        self.sheets.iter().find(|sheet| sheet.game == game).or_else(newest)
    }

    pub fn write(&mut self, game: &str, text: Rc<str>) {
        let serial =
            self.sheets.iter().map(|sheet| sheet.serial).max().unwrap_or(0).saturating_add(1);
        let sheet = Saved { game: game.into(), text, serial };
        self.changed = Some(sheet.clone());
        self.put(sheet);
    }

    /// Like [`Self::write`], but rows left over from other patterns get a header that says whose they are.
    pub fn retype(&mut self, game: &str, text: Rc<str>) {
        let patterns = |game: &str| Link::parse(game).patterns().join(", ");
        let keeps_rows = |old: &&Saved| {
            let first = old.text.lines().find(|row| !row.trim().is_empty());
            patterns(&old.game) != patterns(game) && first.is_some_and(|row| text.contains(row))
        };
        let header = self
            .sheet(game)
            .filter(keeps_rows)
            .map(|old| format!("Group, {}\n", patterns(&old.game)));
        self.write(game, header.map_or(text.clone(), |header| (header + &text).into()));
    }

    /// A second clearing adds to what the first took, so that one Undo brings back both.
    pub fn clear(&mut self, game: &str) {
        if self.lost.as_ref().is_some_and(|lost| lost.game == game) {
            self.undo();
        }
        let cleared = self.sheet(game).filter(|sheet| !sheet.text.is_empty());
        self.lost = cleared.map(|sheet| Saved { game: game.into(), ..sheet.clone() });
        self.write(game, "".into());
    }

    /// Brings back what was lost, above any rows that have been entered since.
    pub fn undo(&mut self) {
        let Some(lost) = self.lost.take() else { return };
        let since = self.sheet(&lost.game).map_or("", |sheet| &sheet.text);
        let new_rows = since.lines().filter(|&row| !lost.text.lines().any(|old| old == row));
        let text =
            new_rows.fold(lost.text.to_string(), |text, row| format!("{}\n{row}", text.trim_end()));
        self.write(&lost.game, text.into());
    }

    /// Takes in a stored key and value, unless they are someone else's or from a later version.
    pub fn receive(&mut self, key: &str, value: &str) {
        let read = || {
            let (head, text) = value.split_once('\n')?;
            let serial = head.strip_prefix(VERSION)?.strip_prefix(' ')?.parse().ok()?;
            Some(Saved { game: key.strip_prefix(PREFIX)?.into(), text: text.into(), serial })
        };
        let Some(sheet) = read() else { return };
        // Adding rows elsewhere loses nothing here; replacing this tab's work can be undone.
        let is_replaced =
            |ours: &&Saved| ours.game == sheet.game && !sheet.text.contains(ours.text.trim());
        if let Some(ours) = self.changed.as_ref().filter(is_replaced) {
            self.lost = Some(ours.clone());
        }
        self.put(sheet);
    }

    fn put(&mut self, sheet: Saved) {
        self.sheets.retain(|old| old.game != sheet.game);
        self.sheets.push(sheet);
    }
}
