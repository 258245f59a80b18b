//! Big rationals, and the one expensive thing about them: lowest terms.

use crate::work::Work;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};
use std::cmp::Ordering;

/// An exact number, always in lowest terms.
pub type Fraction = num_rational::BigRational;

/// `top / bottom` in lowest terms. `bottom` must not be zero.
pub fn ratio(top: impl Into<BigInt>, bottom: impl Into<BigInt>) -> Fraction {
    reduced(&top.into(), &bottom.into())
}

pub(crate) fn reduced(top: &BigInt, bottom: &BigInt) -> Fraction {
    cancelled(top, bottom, gcd(top, bottom))
}

/// The same, with pauses for numbers of many thousands of digits.
pub(crate) async fn reduced_in_slices(top: &BigInt, bottom: &BigInt, work: &Work) -> Fraction {
    cancelled(top, bottom, gcd_in_slices(top, bottom, work).await)
}

pub(crate) async fn gcd_in_slices(first: &BigInt, second: &BigInt, work: &Work) -> BigInt {
    const QUICK_BITS: u64 = 4000;
    if first.bits().min(second.bits()) <= QUICK_BITS {
        work.spend(4 * cost(first, second)).await;
        return gcd(first, second);
    }
    let (mut large, mut small) = in_order(first, second);
    while small.bits() > QUICK_BITS {
        work.spend(large.bits() / 2).await;
        (large, small) = lehmer_step(large, small);
    }
    gcd(&large, &small)
}

fn cancelled(top: &BigInt, bottom: &BigInt, common: BigInt) -> Fraction {
    let common = if bottom.is_negative() { -common } else { common };
    Fraction::new_raw(top / &common, bottom / &common)
}

/// `top / base^power` in lowest terms.
pub(crate) fn over_power(top: BigInt, base: &BigInt, power: usize) -> Fraction {
    over_primes_of(base, top, base.pow(power as u32))
}

/// `top / bottom` in lowest terms, where every prime of `bottom` divides `base`. No huge gcd is
/// needed.
pub(crate) fn over_primes_of(base: &BigInt, mut top: BigInt, mut bottom: BigInt) -> Fraction {
    let mut candidate = base.clone();
    while !top.is_zero() {
        let common = gcd(&gcd(&top, &candidate), &bottom);
        if common.is_one() {
            return Fraction::new_raw(top, bottom);
        }
        top /= &common;
        bottom /= &common;
        // What cancelled once may cancel thousands of times, so try its square next.
        candidate = if common.bits() < 2000 { &common * &common } else { common };
    }
    Fraction::zero()
}

/// The nearest decimal of so many significant digits, for a number from 0 to 1.
pub(crate) fn to_digits(top: &BigInt, bottom: &BigInt, digits: u32) -> Fraction {
    let ten = BigInt::from(10);
    let least = ten.pow(digits - 1);
    let mut places = (bottom.bits() - top.bits()) as u32 * 3 / 10;
    while !top.is_zero() && top * ten.pow(places) < &least * bottom {
        places += 1;
    }
    over_power((top * ten.pow(places) * 2 + bottom) / (bottom * 2), &ten, places as usize)
}

/// About how many digits `base^power` has.
pub(crate) fn digits_in_power(base: &BigInt, power: u64) -> f64 {
    quotient(base, &BigInt::one()).log10() * power as f64
}

/// A float near `value`, for drawing.
pub fn approximate(value: &Fraction) -> f64 {
    quotient(value.numer(), value.denom())
}

/// A float from a picture or a sample, to twelve places.
pub fn from_float(value: f64) -> Fraction {
    ratio((value * 1e12).round() as i128, 1_000_000_000_000i64)
}

/// 1 − `chance`, which is in lowest terms already.
pub fn complement(chance: &Fraction) -> Fraction {
    Fraction::new_raw(chance.denom() - chance.numer(), chance.denom().clone())
}

pub(crate) fn is_chance(value: &Fraction) -> bool {
    !value.is_negative() && value.numer() <= value.denom()
}

/// The library compares by continued fractions, which recurses once for each term that agrees.
pub(crate) fn compare(first: &Fraction, second: &Fraction) -> Ordering {
    (first.numer() * second.denom()).cmp(&(second.numer() * first.denom()))
}

pub(crate) fn exceeds(first: &Fraction, second: &Fraction) -> bool {
    compare(first, second).is_gt()
}

pub(crate) fn difference(first: &Fraction, second: &Fraction) -> Fraction {
    let top = first.numer() * second.denom() - second.numer() * first.denom();
    reduced(&top, &(first.denom() * second.denom()))
}

/// To twenty digits or so, and not in lowest terms: a float, and one step of Newton's method.
pub fn square_root(value: &Fraction) -> Fraction {
    if value.is_zero() {
        return Fraction::zero();
    }
    let halves = (value.numer().bits() as i64 - value.denom().bits() as i64) / 2;
    let up = halves.max(0) as usize;
    let down = (-halves).max(0) as usize;
    let near_one = quotient(&(value.numer() << (2 * down)), &(value.denom() << (2 * up)));
    let guess = from_float(near_one.sqrt());
    let top = guess.numer() << up;
    let bottom = guess.denom() << down;
    let sum = &top * &top * value.denom() + value.numer() * &bottom * &bottom;
    Fraction::new_raw(sum, top * bottom * value.denom() * 2)
}

pub(crate) fn quotient(top: &BigInt, bottom: &BigInt) -> f64 {
    let leading = |number: &BigInt| {
        let dropped = number.bits().saturating_sub(62);
        (low_word(&(number >> dropped)) as f64, dropped as i32)
    };
    let (top, up) = leading(top);
    let (bottom, down) = leading(bottom);
    top / bottom * 2f64.powi(up - down)
}

fn low_word(number: &BigInt) -> i64 {
    number.to_i64().expect("the caller keeps at most 62 bits")
}

/// The least common multiple of the denominators.
pub(crate) fn common_denominator(fractions: &[Fraction]) -> BigInt {
    fractions.iter().fold(BigInt::one(), |all, next| &all / gcd(&all, next.denom()) * next.denom())
}

/// Lehmer's algorithm. It runs Euclid's on the leading bits and applies some thirty steps to the
/// big numbers at once; the library's gcd takes a pass over them for every bit.
pub(crate) fn gcd(first: &BigInt, second: &BigInt) -> BigInt {
    if let (Some(first), Some(second)) = (first.to_i64(), second.to_i64()) {
        return first.unsigned_abs().gcd(&second.unsigned_abs()).into();
    }
    let (mut large, mut small) = in_order(first, second);
    while !small.is_zero() {
        if large.bits() <= 62 {
            return gcd(&large, &small);
        }
        (large, small) = lehmer_step(large, small);
    }
    large
}

/// Both absolute values, the larger first.
fn in_order(first: &BigInt, second: &BigInt) -> (BigInt, BigInt) {
    let (first, second) = (first.abs(), second.abs());
    if first < second { (second, first) } else { (first, second) }
}

/// A smaller pair with the same gcd.
fn lehmer_step(large: BigInt, small: BigInt) -> (BigInt, BigInt) {
    let dropped = large.bits() - 61;
    let (mut x, mut y) = (low_word(&(&large >> dropped)), low_word(&(&small >> dropped)));
    let (mut a, mut b, mut c, mut d) = (1, 0, 0, 1);
    while y + c != 0 && y + d != 0 {
        let times = (x + a) / (y + c);
        if times != (x + b) / (y + d) {
            break;
        }
        (a, b, c, d) = (c, d, a - times * c, b - times * d);
        (x, y) = (y, x - times * y);
    }
    if b == 0 {
        let rest = &large % &small;
        return (small, rest);
    }
    (&large * a + &small * b, large * c + small * d)
}

/// The cost, in units of [`crate::work::Work`], of multiplying two numbers of these sizes.
pub(crate) fn cost(first: &BigInt, second: &BigInt) -> u64 {
    60 + (first.bits() / 32 + 1) * (second.bits() / 32 + 1)
}

/// The same for numbers of so many bits, in a plan that may be far too costly to carry out.
pub(crate) fn cost_in_bits(first: f64, second: f64) -> f64 {
    60.0 + (first / 32.0 + 1.0) * (second / 32.0 + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::stream::Stream;

    #[test]
    fn gcd_agrees_with_the_library() {
        let mut stream = Stream::new(1);
        for bits in [1usize, 30, 62, 63, 64, 65, 130, 700] {
            for _ in 0..40 {
                let mut number = |bits| stream.below_big(&(BigInt::one() << bits));
                let common = number(bits / 2 + 1);
                let (first, second) = (number(bits) * &common, -number(bits + 9) * &common);
                assert_eq!(gcd(&first, &second), first.gcd(&second));
            }
        }
    }

    #[test]
    fn a_root_is_right_to_twenty_digits() {
        let large = ratio(3_670_344_487_444_767u64, 1);
        for root in [large.recip(), ratio(7, 5), large] {
            let error = (square_root(&(&root * &root)) / &root - ratio(1, 1)).abs();
            assert!(approximate(&error) < 1e-20, "{root}");
        }
        assert!(square_root(&ratio(0, 1)).is_zero());
    }

    #[test]
    fn a_power_cancels_like_any_other_denominator() {
        for top in 0..2000 {
            assert_eq!(over_power(top.into(), &12.into(), 2), ratio(top, 144));
        }
    }
}
