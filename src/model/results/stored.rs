//! A ledger as the browser stores it. docs/links.md defines both versions.

use super::columns::{Chosen, Role};
use super::ledger::{Entries, Ledger, Step};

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
pub fn write(ledger: &Ledger, serial: u64) -> String {
    let mut value = format!("{VERSION} {serial} {} {}\n", ledger.undo.len(), ledger.redo.len());
    let mut put = |field: &str| value += &format!("{}\n{field}\n", field.len());
    put(&ledger.entries.text);
    put(&written(ledger.entries.chosen.as_ref()));
    for step in ledger.undo.iter().chain(&ledger.redo) {
        put(&format!("{} {}", step.start, step.length));
        put(&step.text);
        put(&written(step.chosen.as_ref()));
    }
    value
}

fn written(chosen: Option<&Chosen>) -> String {
    let letter = |role: &Role| {
        LETTERS.chars().zip(Role::ALL).find(|(_, other)| other == role).map(|(letter, _)| letter)
    };
    chosen.map_or(String::new(), |Chosen { roles, heading }| {
        format!("{} {heading}", String::from_iter(roles.iter().filter_map(letter)))
    })
}

/// The ledger and its serial.
pub fn read(value: &str) -> Result<(Ledger, u64), Unreadable> {
    let (head, rest) = value.split_once('\n').unwrap_or((value, ""));
    let numbers = Vec::from_iter(head.split(' ').map(|number| number.parse::<u64>().ok()));
    let read = match numbers[..] {
        [Some(1), Some(serial)] if value.contains('\n') => {
            let entries = Entries { text: rest.into(), chosen: None };
            Some((Ledger { entries, ..Ledger::default() }, serial))
        }
        [Some(VERSION), Some(serial), Some(undo), Some(redo)] => {
            Fields(rest).ledger(undo, redo).zip(Some(serial))
        }
        [Some(version), ..] if version > VERSION => return Err(Unreadable::FromLaterVersion),
        _ => None,
    };
    read.ok_or(Unreadable::Damaged)
}

/// The fields that are still to be read.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn ledger(mut self, undo: u64, redo: u64) -> Option<Ledger> {
        let entries = Entries { text: self.field()?.into(), chosen: self.chosen()? };
        let undo = (0..undo).map(|_| self.step()).collect::<Option<_>>()?;
        let redo = (0..redo).map(|_| self.step()).collect::<Option<_>>()?;
        self.0.is_empty().then_some(Ledger { entries, undo, redo })
    }

    fn field(&mut self) -> Option<&'a str> {
        let (length, rest) = self.0.split_once('\n')?;
        let (field, rest) = rest.split_at_checked(length.parse().ok()?)?;
        self.0 = rest.strip_prefix('\n')?;
        Some(field)
    }

    fn step(&mut self) -> Option<Step> {
        let (start, length) = self.field()?.split_once(' ')?;
        let (start, length) = (start.parse().ok()?, length.parse().ok()?);
        Some(Step { start, length, text: self.field()?.into(), chosen: self.chosen()? })
    }

    /// The inner `None` is for a teacher who has chosen nothing.
    fn chosen(&mut self) -> Option<Option<Chosen>> {
        let Some((letters, heading)) = self.field()?.split_once(' ') else { return Some(None) };
        let roles = letters.chars().map(|letter| Some(Role::ALL[LETTERS.find(letter)?]));
        Some(Some(Chosen { roles: roles.collect::<Option<_>>()?, heading: heading.into() }))
    }
}
