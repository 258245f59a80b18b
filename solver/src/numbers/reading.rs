//! Exact numbers as people write them.

use crate::fault::{Fault, Result, limits};
use crate::numbers::exact::{Fraction, reduced};
use num_bigint::BigInt;
use num_traits::Zero;

/// Reads `3`, `1/3`, `0.6`, `0,6`, `60%` or `1e-9` exactly. `key` names the value in a fault.
pub fn fraction(key: &'static str, text: &str) -> Result<Fraction> {
    let mut plain = text.replace(char::is_whitespace, "").replace(['⁄', '∕', '÷'], "/");
    for (glyph, spelt) in [('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4")]
    {
        if plain.strip_prefix(glyph) == Some("") {
            plain = spelt.to_owned();
        }
    }
    let (plain, scale) = plain.strip_suffix('%').map_or((&*plain, 1), |plain| (plain, 100));
    let (top, bottom) = plain.split_once('/').unwrap_or((plain, "1"));
    let read = |part| {
        decimal(part).map_err(|flaw| match flaw {
            Flaw::NotANumber => Fault::NotANumber { key, text: text.into() },
            Flaw::TooLong => Fault::NumberTooLong { key, text: text.into() },
        })
    };
    let (top, top_scale) = read(top)?;
    let (bottom, bottom_scale) = read(bottom)?;
    if bottom.is_zero() {
        return Err(Fault::DividesByZero { key, text: text.into() });
    }
    Ok(reduced(&(top * bottom_scale), &(bottom * top_scale * scale)))
}

/// The same, for a number from 0 to 1.
pub fn chance(key: &'static str, text: &str) -> Result<Fraction> {
    let value = fraction(key, text)?;
    if value.numer() > value.denom() {
        return Err(Fault::ChanceAboveOne { key, text: text.into() });
    }
    Ok(value)
}

/// The digits of a whole number that these marks may group in threes, as in `1,200`. Neither
/// `0.500` nor `1200.000` is one.
pub fn ungrouped(text: &str, marks: &[char]) -> Option<String> {
    let groups: Vec<_> = text.split(marks).collect();
    let (first, later) = groups.split_first()?;
    let can_lead = !first.starts_with('0') && (first.len() <= 3 || !text.contains('.'));
    let is_grouped = later.iter().all(|group| can_lead && group.len() == 3);
    Some(groups.concat()).filter(|digits| is_grouped && !first.is_empty() && is_digits(digits))
}

/// The one of `choices` that is written as `text`, in any letter case.
pub fn choice<T: Clone>(
    key: &'static str,
    text: &str,
    choices: &[T],
    written: impl Fn(&T) -> String,
) -> Result<T> {
    let found = choices.iter().find(|choice| written(choice).eq_ignore_ascii_case(text.trim()));
    found.cloned().ok_or_else(|| Fault::NotAChoice {
        key,
        text: text.into(),
        choices: choices.iter().map(written).collect(),
    })
}

enum Flaw {
    NotANumber,
    TooLong,
}

/// A decimal as a whole number over a power of ten.
fn decimal(text: &str) -> Result<(BigInt, BigInt), Flaw> {
    let (digits, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let power: i16 = power.parse().map_err(|_| Flaw::NotANumber)?;
    let (whole, places) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if whole.len() + places.len() == 0 || !is_digits(whole) || !is_digits(places) {
        return Err(Flaw::NotANumber);
    }
    let (whole, places) = (whole.trim_start_matches('0'), places.trim_end_matches('0'));
    if whole.len() + places.len() + usize::from(power.unsigned_abs()) > limits::NUMBER_DIGITS {
        return Err(Flaw::TooLong);
    }
    let ten_to = |power: i16| BigInt::from(10).pow(power.max(0) as u32);
    let number = whole_number(&[whole, places].concat());
    Ok((number * ten_to(power), ten_to(places.len() as i16) * ten_to(-power)))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of a string of ASCII digits.
pub(crate) fn whole_number(digits: &str) -> BigInt {
    digits.parse().unwrap_or_default()
}
