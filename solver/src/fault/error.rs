//! What can be wrong with a game, in words fit for a reader.

use std::fmt;

/// Why a game was refused. Its text names the fault and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input does not describe a game.
    Invalid(String),
    /// The game is sound, but past a limit that the text names.
    TooLarge(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Invalid(text) | Self::TooLarge(text)) = self;
        out.write_str(text)
    }
}

impl std::error::Error for Error {}

pub(crate) fn invalid<T>(text: impl Into<String>) -> Result<T> {
    Err(Error::Invalid(text.into()))
}

/// Refuses a `count` of `things` above `most`.
pub fn at_most(most: usize, count: usize, things: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let (most, count) = (grouped(most as u64), grouped(count as u64));
    Err(Error::TooLarge(format!("The limit is {most} {things}, and this has {count}.")))
}

/// A whole number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// Someone's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

/// `["H", "T", "E"]` and "or" give "H, T or E".
pub fn listed(items: &[String], last_joint: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
