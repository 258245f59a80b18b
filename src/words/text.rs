//! Cutting and joining text.

use super::say;

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most - 2).chain(['…']).collect()
    }
}

/// Someone's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    say!(quoted, text = shortened(text, 42))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "A, B and C".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    listed(Vec::from_iter(items), |rest, last| say!(list_and, rest, last))
}

/// "A, B or C".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    listed(Vec::from_iter(items), |rest, last| say!(list_or, rest, last))
}

fn listed(items: Vec<String>, join: fn(&str, &str) -> String) -> String {
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => join(&rest.join(", "), last),
        _ => items.concat(),
    }
}

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences.into_iter().filter(|sentence| !sentence.is_empty())).join(" ")
}
