//! Exact numbers as people write them.

use crate::fault::error::{Error, Result, invalid, quoted};
use crate::numbers::exact::{Fraction, reduced};
use num_bigint::BigInt;

/// The most digits in one number, or on one side of a fraction.
pub const DIGITS: usize = 30;

/// Reads `3`, `1/3`, `0.6`, `0,6`, `60%` or `1e-9` exactly. `key` names the value in a message.
pub fn fraction(key: &str, text: &str) -> Result<Fraction> {
    let mut plain = text.replace(char::is_whitespace, "").replace(['⁄', '∕', '÷'], "/");
    for (glyph, spelt) in [('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4")]
    {
        if plain.strip_prefix(glyph) == Some("") {
            plain = spelt.to_owned();
        }
    }
    let (plain, scale) = plain.strip_suffix('%').map_or((&*plain, 1), |plain| (plain, 100));
    let (top, bottom) = plain.split_once('/').unwrap_or((plain, "1"));
    let read = |part| decimal(part).map_err(|fault| fault.explain(key, text));
    let ((top, top_scale), (bottom, bottom_scale)) = (read(top)?, read(bottom)?);
    if bottom.bits() == 0 {
        return invalid(format!("{} for {key} divides by 0. Write it like 1/3.", quoted(text)));
    }
    Ok(reduced(&(top * bottom_scale), &(bottom * top_scale * scale)))
}

/// The same, for a number from 0 to 1.
pub fn chance(key: &str, text: &str) -> Result<Fraction> {
    let value = fraction(key, text)?;
    if value.numer() > value.denom() {
        let text = quoted(text);
        return invalid(format!(
            "{text} for {key} is more than 1. A chance lies between 0 and 1, like 1/3, 0.6 or 60%."
        ));
    }
    Ok(value)
}

enum Fault {
    NotANumber,
    TooLong,
}

impl Fault {
    fn explain(self, key: &str, text: &str) -> Error {
        let text = quoted(text);
        match self {
            Self::NotANumber => Error::Invalid(format!(
                "{text} for {key} is not a number of 0 or more. Write it like 1/3, 0.6 or 60%."
            )),
            Self::TooLong => Error::TooLarge(format!(
                "{text} for {key} is too long. The limit is {DIGITS} digits in a number."
            )),
        }
    }
}

/// A decimal as a whole number over a power of ten.
fn decimal(text: &str) -> std::result::Result<(BigInt, BigInt), Fault> {
    let (digits, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let power: i16 = power.parse().map_err(|_| Fault::NotANumber)?;
    let (whole, places) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if whole.len() + places.len() == 0 || !is_digits(whole) || !is_digits(places) {
        return Err(Fault::NotANumber);
    }
    let (whole, places) = (whole.trim_start_matches('0'), places.trim_end_matches('0'));
    if whole.len() + places.len() + usize::from(power.unsigned_abs()) > DIGITS {
        return Err(Fault::TooLong);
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
