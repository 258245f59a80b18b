//! The kinds of value that several keys hold.

use super::fault::Blame;
use super::{Cause, Key, Link, LinkFault};
use num_traits::ToPrimitive;
use penney::{Fraction, number};
use std::ops::RangeInclusive;
use strum::VariantArray;

impl Link {
    /// Reads `1000000`, `1,000,000`, `1.000.000`, `1e6` or `10^6`.
    pub(super) fn whole(
        &self,
        key: Key,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, LinkFault> {
        let Some(text) = self.get(key) else { return Ok(None) };
        let plain = text.replace(|mark: char| mark == '_' || mark.is_whitespace(), "");
        let digits = [',', '.'].into_iter().find_map(|mark| number::ungrouped(&plain, &[mark]));
        let plain = digits.unwrap_or_else(|| plain.replace("10^", "1e"));
        let value = number::fraction(key.name(), &plain).ok().filter(Fraction::is_integer);
        match value.and_then(|value| value.numer().to_u64()) {
            Some(value) if allowed.contains(&value) => Ok(Some(value)),
            _ => {
                let (least, most) = allowed.into_inner();
                Err(key.fault(Cause::NotWhole { text: text.into(), least, most }))
            }
        }
    }

    /// A whole number from 1 to `most`.
    pub(super) fn count(&self, key: Key, most: usize) -> Result<Option<usize>, LinkFault> {
        Ok(self.whole(key, 1..=most as u64)?.map(|count| count as usize))
    }

    /// The place of the key's text among `names`. With no text it is the first.
    pub(super) fn place_among(&self, key: Key, names: &[&'static str]) -> Result<usize, LinkFault> {
        let Some(text) = self.get(key) else { return Ok(0) };
        let places: Vec<_> = (0..names.len()).collect();
        number::choice(key.name(), text, &places, |&place| names[place].into()).blame(key)
    }

    /// The variant that the key names. With no text it is the first.
    pub(super) fn variant<T: Copy + VariantArray + Into<&'static str>>(
        &self,
        key: Key,
    ) -> Result<T, LinkFault> {
        let names: Vec<_> = T::VARIANTS.iter().map(|&variant| variant.into()).collect();
        Ok(T::VARIANTS[self.place_among(key, &names)?])
    }
}

/// Splits at the first kind of separator present, so that `0,5; 0,5` is two numbers.
pub fn list(text: &str) -> Vec<&str> {
    let separator = [';', ':', ','].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ');
    text.split(separator).filter(|part| separator != ' ' || !part.is_empty()).collect()
}
