//! Polynomials with whole coefficients, which can be packed side by side into one number.

use crate::numbers::exact::gcd;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use std::fmt;

/// Coefficients from the constant upwards, with no zeros at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Polynomial(pub Vec<BigInt>);

impl Polynomial {
    pub fn is_one(&self) -> bool {
        self.0 == [BigInt::one()]
    }

    pub(crate) fn pack(&self, width: usize) -> BigInt {
        self.0
            .iter()
            .rev()
            .fold(BigInt::zero(), |packed, coefficient| (packed << width) + coefficient)
    }

    pub(crate) fn unpack(mut packed: BigInt, width: usize) -> Self {
        let half = BigInt::one() << (width - 1);
        let mut coefficients = Vec::new();
        while !packed.is_zero() {
            let rest = (&packed + &half) >> width;
            coefficients.push(packed - (&rest << width));
            packed = rest;
        }
        Self(coefficients)
    }

    pub(crate) fn content(&self) -> BigInt {
        self.0.iter().fold(BigInt::zero(), |common, coefficient| gcd(&common, coefficient))
    }

    pub(crate) fn divided(&self, divisor: &BigInt) -> Self {
        Self(self.0.iter().map(|coefficient| coefficient / divisor).collect())
    }

    /// Each power that is present, with its coefficient.
    pub fn terms(&self) -> impl Iterator<Item = (usize, &BigInt)> {
        self.0.iter().enumerate().filter(|(_, coefficient)| !coefficient.is_zero())
    }
}

/// As a program would read it: `1+p-2*p^2`.
impl fmt::Display for Polynomial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, (power, coefficient)) in self.terms().enumerate() {
            if coefficient.is_negative() {
                out.write_str("-")?;
            } else if index > 0 {
                out.write_str("+")?;
            }
            let size = coefficient.abs();
            if power == 0 {
                write!(out, "{size}")?;
            } else if size.is_one() {
                out.write_str("p")?;
            } else {
                write!(out, "{size}*p")?;
            }
            if power > 1 {
                write!(out, "^{power}")?;
            }
        }
        if self.0.is_empty() { out.write_str("0") } else { Ok(()) }
    }
}
