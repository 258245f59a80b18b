//! A value as a headline.

use super::number::{LONGEST_WRITTEN, Value, as_decimal, bits};
use crate::model::link::Format;
use crate::ui::Typeset;
use crate::words::{self, grouped, say};
use yew::prelude::*;

/// The most bits in a fraction that is typeset large.
const LONGEST_TYPESET: u64 = 20;

/// A value in two forms: one to take in at once, and a more precise or familiar one beside it.
pub struct AtAGlance {
    pub large: Html,
    pub small: String,
}

impl AtAGlance {
    /// `format` is for a chance, and `None` for an amount.
    pub fn new(value: &Value, format: Option<Format>) -> Self {
        let rough = |value| match format {
            Some(_) => words::fine_percent(value),
            None => words::rounded(value),
        };
        let many_digits = || say!(rounded_value, value = value.decimal(12));
        let exact = match value {
            Value::Exact(exact) => exact,
            Value::Infinite => return Self::of("∞", say!(infinite)),
            Value::Estimate(value, _) => return Self::of(about(rough(value)), String::new()),
            Value::Rounded(value) => return Self::of(about(rough(value)), many_digits()),
        };
        let typeset = || html! { <Typeset value={exact.clone()} /> };
        let is_short = bits(exact) <= LONGEST_TYPESET;
        let is_written = bits(exact) <= LONGEST_WRITTEN;
        let precise = if is_written { format!("=\u{a0}{exact}") } else { many_digits() };
        match format {
            None if exact.is_integer() && is_written => Self::of(grouped(exact), String::new()),
            None if is_short => Self::of(typeset(), as_decimal(exact)),
            None => Self::of(about(rough(exact)), precise),
            Some(Format::Odds) => {
                Self::of(words::odds(exact.numer(), &(exact.denom() - exact.numer())), precise)
            }
            Some(_) if exact.is_integer() => Self::of(rough(exact), String::new()),
            Some(Format::Fraction) if is_short => Self::of(typeset(), rough(exact)),
            Some(Format::Fraction | Format::Percent) => Self::of(rough(exact), precise),
        }
    }

    fn of(large: impl Into<Html>, small: String) -> Self {
        Self { large: large.into(), small }
    }
}

/// Marks a number as approximate, unless it is already a bound.
fn about(number: String) -> String {
    if number.starts_with('>') { number } else { format!("≈\u{a0}{number}") }
}
