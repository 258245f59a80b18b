//! The results kept in the browser: one sheet of text for each game.
//!
//! A sheet is stored under `penney.results` and its game's query. Its value is the format's version, a
//! space, a serial number that says which sheet is newest, a line break, and the text as it was typed.

use crate::link::Link;
use std::rc::Rc;

const PREFIX: &str = "penney.results";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub game: String,
    pub text: Rc<str>,
    serial: u64,
}

#[derive(Clone, Default)]
pub struct Shelf {
    pub sheets: Vec<Sheet>,
    /// The sheet that this tab changed last, which is the only one it stores.
    pub changed: Option<Sheet>,
    /// What a clearing or another tab took away.
    pub lost: Option<Sheet>,
    pub cannot_save: bool,
}

impl Sheet {
    /// The key and value to store.
    pub fn stored(&self) -> (String, String) {
        (format!("{PREFIX}{}", self.game), format!("{VERSION} {}\n{}", self.serial, self.text))
    }
}

impl Shelf {
    /// This game's sheet. A game that never had one is shown the newest, so that a change of patterns
    /// takes nothing off the screen.
    pub fn sheet(&self, game: &str) -> Option<&Sheet> {
        let newest = || self.sheets.iter().max_by_key(|sheet| sheet.serial);
        self.sheets.iter().find(|sheet| sheet.game == game).or_else(newest)
    }

    pub fn write(&mut self, game: &str, text: Rc<str>) {
        let serial =
            self.sheets.iter().map(|sheet| sheet.serial).max().unwrap_or(0).saturating_add(1);
        let sheet = Sheet { game: game.into(), text, serial };
        self.changed = Some(sheet.clone());
        self.put(sheet);
    }

    /// Like [`Self::write`], but rows left over from other patterns get a header that says whose they are.
    pub fn edit(&mut self, game: &str, text: Rc<str>) {
        let patterns = |game: &str| Link::parse(game).patterns().join(", ");
        let keeps_rows = |old: &&Sheet| {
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
        self.lost = cleared.map(|sheet| Sheet { game: game.into(), ..sheet.clone() });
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
            Some(Sheet { game: key.strip_prefix(PREFIX)?.into(), text: text.into(), serial })
        };
        let Some(sheet) = read() else { return };
        // Adding rows elsewhere loses nothing here; replacing this tab's work can be undone.
        let is_replaced =
            |ours: &&Sheet| ours.game == sheet.game && !sheet.text.contains(ours.text.trim());
        if let Some(ours) = self.changed.as_ref().filter(is_replaced) {
            self.lost = Some(ours.clone());
        }
        self.put(sheet);
    }

    fn put(&mut self, sheet: Sheet) {
        self.sheets.retain(|old| old.game != sheet.game);
        self.sheets.push(sheet);
    }
}
