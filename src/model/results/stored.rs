//! A history as the browser stores it. docs/links.md defines both versions.

use super::columns::{Chosen, Role};
use super::history::{Entries, History, Step};

const VERSION: u64 = 2;
/// For each of [`Role::ALL`].
const LETTERS: &str = "n12t-";

/// Why a stored value cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    FromLaterVersion,
}

/// `serial` says which of two values is the newer.
pub fn write(history: &History, serial: u64) -> String {
    let mut value = format!("{VERSION} {serial} {} {}\n", history.undo.len(), history.redo.len());
    let mut put = |field: &str| value += &format!("{}\n{field}\n", field.len());
    put(&history.entries.text);
    put(&written(history.entries.chosen.as_ref()));
    for step in history.undo.iter().chain(&history.redo) {
        put(&format!("{} {}", step.start, step.length));
        put(&step.text);
        put(&written(step.chosen.as_ref()));
    }
    value
}

fn written(chosen: Option<&Chosen>) -> String {
    let Some(Chosen { roles, heading }) = chosen else { return String::new() };
    let letter = |role: &Role| {
        LETTERS.chars().zip(Role::ALL).find(|(_, other)| other == role).map(|(letter, _)| letter)
    };
    let letters: String = roles.iter().filter_map(letter).collect();
    format!("{letters} {heading}")
}

/// The history and its serial.
pub fn read(value: &str) -> Result<(History, u64), Unreadable> {
    let (head, rest) = value.split_once('\n').unwrap_or((value, ""));
    let numbers: Vec<Option<u64>> = head.split(' ').map(|number| number.parse().ok()).collect();
    let read = match numbers[..] {
        [Some(1), Some(serial)] if value.contains('\n') => {
            let entries = Entries { text: rest.into(), chosen: None };
            Some((History { entries, ..History::default() }, serial))
        }
        [Some(VERSION), Some(serial), Some(undo), Some(redo)] => {
            Fields(rest).history(undo, redo).zip(Some(serial))
        }
        [Some(version), ..] if version > VERSION => return Err(Unreadable::FromLaterVersion),
        _ => None,
    };
    read.ok_or(Unreadable::Damaged)
}

/// The fields that are still to be read.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn history(mut self, undo: u64, redo: u64) -> Option<History> {
        let entries = Entries { text: self.field()?.into(), chosen: self.chosen()? };
        let undo = (0..undo).map(|_| self.step()).collect::<Option<_>>()?;
        let redo = (0..redo).map(|_| self.step()).collect::<Option<_>>()?;
        self.0.is_empty().then_some(History { entries, undo, redo })
    }

    fn field(&mut self) -> Option<&'a str> {
        let (length, rest) = self.0.split_once('\n')?;
        let (field, rest) = rest.split_at_checked(length.parse().ok()?)?;
        self.0 = rest.strip_prefix('\n')?;
        Some(field)
    }

    fn step(&mut self) -> Option<Step> {
        let (start, length) = self.field()?.split_once(' ')?;
        Some(Step {
            start: start.parse().ok()?,
            length: length.parse().ok()?,
            text: self.field()?.into(),
            chosen: self.chosen()?,
        })
    }

    /// The inner `None` is for a teacher who has chosen nothing.
    fn chosen(&mut self) -> Option<Option<Chosen>> {
        let Some((letters, heading)) = self.field()?.split_once(' ') else { return Some(None) };
        let roles = letters.chars().map(|letter| Some(Role::ALL[LETTERS.find(letter)?]));
        Some(Some(Chosen { roles: roles.collect::<Option<_>>()?, heading: heading.into() }))
    }
}
