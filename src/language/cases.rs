//! A compiled message. The build script writes these, and reads this file for the marks.
//!
//! It is a list of cases, each any conditions and then its text. The first whose conditions hold is said.
//! An argument is a mark and its place, as one digit. A condition is an argument and a variant's key.

pub const NEXT_MESSAGE: char = '\u{4}';
pub const NEXT_CASE: char = '\u{1}';
pub const THEN: char = '\u{2}';
pub const ARGUMENT: char = '\u{3}';

/// How a translation's messages are packed.
pub const PPMD_ORDER: u32 = 8;
pub const PPMD_MEMORY: u32 = 4 << 20;

pub enum Argument {
    Text(String),
    /// It is written with its thousands marked, and also chooses among plurals.
    Count(u64),
}

/// What a language does with a count.
pub trait Counting {
    /// CLDR's name for its plural, such as `one` or `other`.
    fn plural(&self, count: u64) -> String;
    /// A whole number of any size, with its thousands marked.
    fn grouped(&self, digits: &str) -> String;
}

/// Each argument that is marked, with the text that follows it.
fn marked<'a>(
    text: &'a str,
    arguments: &'a [Argument],
) -> impl Iterator<Item = (&'a Argument, &'a str)> {
    text.split(ARGUMENT)
        .skip(1)
        .map(|part| (&arguments[usize::from(part.as_bytes()[0] - b'0')], &part[1..]))
}

pub fn fill(cases: &str, arguments: &[Argument], counting: &dyn Counting) -> String {
    let is = |(argument, key): (&Argument, &str)| match argument {
        Argument::Text(text) => text == key,
        Argument::Count(count) => key
            .parse()
            .map_or_else(|_| counting.plural(*count) == key, |exact: u64| exact == *count),
    };
    let mut cases = cases.split(NEXT_CASE).map(|case| case.split_once(THEN).unwrap_or(("", case)));
    let (_, text) =
        cases.find(|(conditions, _)| marked(conditions, arguments).all(is)).unwrap_or_default();
    let start = String::from(text.split(ARGUMENT).next().unwrap_or(""));
    marked(text, arguments).fold(start, |said, (argument, rest)| match argument {
        Argument::Text(text) => said + text + rest,
        Argument::Count(count) => said + &counting.grouped(&count.to_string()) + rest,
    })
}
