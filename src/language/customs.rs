//! How a language writes numbers and lists.

use super::Counting;

#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    And,
    Or,
}

pub trait Customs: Counting {
    fn decimal_mark(&self) -> char;
    /// With any space that goes before it.
    fn percent_sign(&self) -> &str;
    fn list(&self, items: &[String], joint: Joint) -> String;
}

/// Other languages ask the browser. English does not, so that the native tests can speak it.
pub struct English;

impl Counting for English {
    fn plural(&self, count: u64) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn grouped(&self, digits: &str) -> String {
        penney::page::grouped(digits)
    }
}

impl Customs for English {
    fn decimal_mark(&self) -> char {
        '.'
    }

    fn percent_sign(&self) -> &str {
        "%"
    }

    fn list(&self, items: &[String], joint: Joint) -> String {
        let word = if joint == Joint::And { " and " } else { " or " };
        match items {
            [rest @ .., last] if !rest.is_empty() => rest.join(", ") + word + last,
            _ => items.concat(),
        }
    }
}
