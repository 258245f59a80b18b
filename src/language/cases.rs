//! A compiled message. `build.rs` writes these, and reads this file for the marks.
//!
//! It is a list of cases, each its conditions and then its text. The first whose conditions hold is said.
//! An argument is a mark and its place, as one digit. A condition is an argument and a variant's key.

pub const NEXT_CASE: char = '\u{1}';
pub const THEN: char = '\u{2}';
pub const ARGUMENT: char = '\u{3}';

pub enum Argument {
    Text(String),
    /// With its thousands marked. It also chooses among plurals.
    Count(String),
}

impl Argument {
    fn text(&self) -> &str {
        let (Self::Text(text) | Self::Count(text)) = self;
        text
    }

    fn is(&self, key: &str) -> bool {
        self.text() == key || key == "one" && matches!(self, Self::Count(count) if count == "1")
    }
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

pub fn fill(cases: &str, arguments: &[Argument]) -> String {
    let holds = |(conditions, _): &(&str, &str)| {
        marked(conditions, arguments).all(|(argument, key)| argument.is(key))
    };
    let (_, text) = cases
        .split(NEXT_CASE)
        .filter_map(|case| case.split_once(THEN))
        .find(holds)
        .unwrap_or_default();
    let start = String::from(text.split(ARGUMENT).next().unwrap_or(""));
    marked(text, arguments).fold(start, |said, (argument, rest)| said + argument.text() + rest)
}
