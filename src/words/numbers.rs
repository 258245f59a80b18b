//! Exact numbers, rounded only for the eye.

use crate::model::link::Format;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use penney::page::{complement, grouped};
use penney::{Fraction, Odds};

/// Rounded to this many places.
pub fn fixed_places(value: &Fraction, places: usize) -> String {
    let scaled: BigInt =
        (value.numer().abs() * ten_to(places) * 2 + value.denom()) / (value.denom() * 2);
    let digits = scaled.to_string();
    let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    let (whole, rest) = digits.split_at(digits.len() - places);
    let sign = if value.is_negative() && !scaled.is_zero() { "−" } else { "" };
    format!("{sign}{whole}{}{rest}", if rest.is_empty() { "" } else { "." })
}

/// The same, with no zeros at the end.
pub fn places(value: &Fraction, places: usize) -> String {
    let text = fixed_places(value, places);
    if places == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').into() }
}

fn ten_to(power: usize) -> BigInt {
    BigInt::from(10).pow(power as u32)
}

/// About this many significant digits. Only 0 shows as 0, and nothing under 1 shows as 1.
pub fn decimal(value: &Fraction, digits: usize) -> String {
    let (top, bottom) = (value.numer(), value.denom());
    if top.is_zero() {
        return "0".into();
    }
    let scaled = |power: i64| match power < 0 {
        true => Fraction::new_raw(top * ten_to(-power as usize), bottom.clone()),
        false => Fraction::new_raw(top.clone(), bottom * ten_to(power as usize)),
    };
    let is_below_one = |value: &Fraction| value.numer().abs() < *value.denom();
    // The power of ten of the first digit, from a guess that is never too small.
    let mut power = (top.bits() as i64 - bottom.bits() as i64 + 1) * 30_103 / 100_000 + 1;
    while is_below_one(&scaled(power)) {
        power -= 1;
    }
    if !(-5..16).contains(&power) {
        return match &*places(&scaled(power), if digits < 12 { digits.min(4) } else { digits } - 1)
        {
            text @ ("10" | "−10") => {
                format!("{} × 10{}", text.trim_end_matches('0'), raised(power + 1))
            }
            text => format!("{text} × 10{}", raised(power)),
        };
    }
    let text = places(value, (digits as i64 - 1 - power).max(0) as usize);
    if text == "1" && power < 0 {
        format!("1 − {}", decimal(&complement(value), 2))
    } else {
        text
    }
}

/// To 12 digits, as a spreadsheet reads it: 0.25 or 3.1E-40. It has no number under about 10⁻³⁰⁷ but 0.
pub fn plain_decimal(value: &Fraction) -> String {
    let text = decimal(value, 12);
    let Some((digits, power)) = text.split_once(" × 10").filter(|_| !text.starts_with("1 −"))
    else {
        return if text.starts_with("1 −") {
            places(value, 15)
        } else {
            text.replace('−', "-")
        };
    };
    match lowered(power).parse::<i64>() {
        Ok(..-307) => "0".into(),
        _ => format!("{}E{}", digits.replace('−', "-"), lowered(power)),
    }
}

const ON_THE_LINE: &str = "-0123456789";
pub const RAISED: &str = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The reverse of [`raised`].
pub fn lowered(power: &str) -> String {
    let lower =
        |letter| RAISED.chars().zip(ON_THE_LINE.chars()).find(|(raised, _)| *raised == letter);
    power.chars().filter_map(lower).map(|(_, lowered)| lowered).collect()
}

/// A rounded chance with all its digits written out, so that it cannot pass for an exact one.
pub fn all_digits(value: &Fraction, digits: usize) -> String {
    let most = value.denom().bits() as usize + digits;
    let text = places(value, most);
    let text = if text.contains('.') { text } else { text + "." };
    let shown = text.trim_start_matches(['0', '.']).replace('.', "").len();
    text + &"0".repeat(digits.saturating_sub(shown))
}

/// A power in superscript digits.
pub fn raised(power: i64) -> String {
    let raise = |letter| ON_THE_LINE.find(letter).and_then(|place| RAISED.chars().nth(place));
    power.to_string().chars().filter_map(raise).collect()
}

pub fn percent(chance: &Fraction) -> String {
    let hundreds = Fraction::new_raw(chance.numer() * 100, chance.denom().clone());
    match &*places(&hundreds, 1) {
        "100" if !chance.denom().is_one() => ">99.9%".into(),
        "0" => format!("{}%", decimal(&hundreds, 1)),
        text => format!("{text}%"),
    }
}

/// To four digits, for a number that stands alone.
pub fn fine_percent(chance: &Fraction) -> String {
    match decimal(&Fraction::new_raw(chance.numer() * 100, chance.denom().clone()), 4) {
        text if text == "100" && !chance.is_integer() => ">99.99%".into(),
        text if text.contains('−') => percent(chance),
        text => text + "%",
    }
}

/// For a cell of a table. Only a certainty shows as 0% or 100%.
pub fn whole_percent(chance: &Fraction) -> String {
    match &*places(&Fraction::new_raw(chance.numer() * 100, chance.denom().clone()), 0) {
        "0" if !chance.is_zero() => "<1%".into(),
        "100" if !chance.is_integer() => ">99%".into(),
        text => format!("{text}%"),
    }
}

/// Whether a fraction reads at a glance.
pub fn is_short(value: &Fraction) -> bool {
    value.numer().bits() <= 10 && value.denom().bits() <= 10
}

/// A chance in the reader's format, or as a percentage if its fraction is long.
pub fn chance(value: &Fraction, format: Format) -> String {
    match format {
        Format::Fraction if is_short(value) => value.to_string(),
        Format::Odds if is_short(value) => odds(value.numer(), &(value.denom() - value.numer())),
        _ => percent(value),
    }
}

/// The same for an export, where a fraction is given whatever its length.
pub fn in_full(value: &Fraction, from: &Odds, format: Format) -> String {
    if format == Format::Fraction { machine(value, from) } else { chance(value, format) }
}

pub fn odds(on: &BigInt, against: &BigInt) -> String {
    sides_of_odds(on, against).join(":")
}

/// Whole numbers if they are short, and otherwise a decimal against 1.
pub fn sides_of_odds(on: &BigInt, against: &BigInt) -> [String; 2] {
    let over =
        |top: &BigInt, bottom: &BigInt| decimal(&Fraction::new_raw(top.clone(), bottom.clone()), 3);
    match on.bits() + against.bits() <= 20 {
        true => [on.to_string(), against.to_string()],
        false if on >= against => [over(on, against), "1".into()],
        false => ["1".into(), over(against, on)],
    }
}

/// Four significant digits, or a whole number with its thousands marked.
pub fn rounded(value: &Fraction) -> String {
    let text = decimal(value, 4);
    text.parse::<u64>().map_or(text, grouped)
}

/// A mean or a gain: a fraction if it is short, else a decimal.
pub fn amount(value: &Fraction) -> String {
    if is_short(value) { value.to_string().replace('-', "−") } else { rounded(value) }
}

/// What a script reads in `data-value`: exact, or a decimal where the odds are estimates.
pub fn machine(value: &Fraction, from: &Odds) -> String {
    if from.bounds.is_some() { places(value, 12) } else { value.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use penney::ratio;

    #[test]
    fn rounding_never_hides_a_chance() {
        let tiny = ratio(3, BigInt::from(10).pow(400));
        assert_eq!(decimal(&tiny, 6), "3 × 10⁻⁴⁰⁰");
        assert_eq!(decimal(&complement(&tiny), 6), "1 − 3 × 10⁻⁴⁰⁰");
        assert_eq!(percent(&tiny), "3 × 10⁻³⁹⁸%");
        assert_eq!(percent(&complement(&tiny)), ">99.9%");
        assert_eq!(
            [ratio(0, 1), ratio(1, 1), ratio(2, 3)].map(|value| percent(&value)),
            ["0%", "100%", "66.7%"]
        );
    }

    #[test]
    fn a_spreadsheet_can_read_any_decimal() {
        let small = |power| ratio(3, BigInt::from(10).pow(power));
        let values =
            [ratio(-2, 3), small(40), small(400), complement(&small(40)), small(40).recip()];
        let expected = ["-0.666666666667", "3E-40", "0", "1", "3.33333333333E39"];
        assert_eq!(values.map(|value| plain_decimal(&value)), expected);
    }

    #[test]
    fn decimals_keep_their_significant_digits() {
        let cases = [
            ((2, 3), "0.6667"),
            ((90, 7), "12.86"),
            ((-1, 800), "−0.00125"),
            ((123_456, 1), "123456"),
            ((999_999, 1_000_000_000_000i64), "1 × 10⁻⁶"),
        ];
        for ((top, bottom), expected) in cases {
            assert_eq!(decimal(&ratio(top, bottom), 4), expected);
        }
        assert_eq!(chance(&ratio(7, 8), Format::Odds), "7:1");
    }
}
