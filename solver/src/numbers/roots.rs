//! The real roots of a polynomial between 0 and 1, held exactly.
//!
//! Descartes' rule of signs bounds the roots in an interval. Halving until the bound is 0 or 1
//! isolates them, provided that none is repeated (Vincent, Collins and Akritas).

use crate::numbers::exact::{Fraction, approximate, compare, exceeds, ratio};
use crate::numbers::polynomial::Polynomial;
use crate::work::Work;
use num_bigint::{BigInt, Sign};
use num_traits::{One, Zero};
use std::cmp::Ordering;

/// An interval is at most 2⁻⁴⁴ wide, which is more than twelve decimal places.
const PRECISION: usize = 44;

/// The only root of `polynomial` from `low` to `high`. It is at neither end unless they are equal.
#[derive(Clone)]
pub(crate) struct Root {
    /// It has no repeated factor, so it changes sign at the root.
    polynomial: Polynomial,
    low: Fraction,
    high: Fraction,
}

/// A polynomial's sign at every point between 0 and 1.
pub(crate) struct Signs {
    /// In order, each once.
    pub roots: Vec<Root>,
    /// The sign before each root, and after the last.
    pub between: Vec<Sign>,
}

impl Signs {
    pub async fn new(polynomial: &Polynomial, work: &Work) -> Self {
        let roots = roots(polynomial, work).await;
        let [zero, one] = [Fraction::zero(), Fraction::one()];
        let starts = [&zero].into_iter().chain(roots.iter().map(|root| &root.high));
        let ends = roots.iter().map(|root| &root.low).chain([&one]);
        let mut between = Vec::new();
        for (start, end) in starts.zip(ends) {
            between.push(sign_at(polynomial, &midpoint(start, end), work).await);
        }
        Self { roots, between }
    }
}

impl Root {
    pub fn approximate(&self) -> f64 {
        approximate(&midpoint(&self.low, &self.high))
    }

    pub async fn compare(&self, other: &Self, work: &Work) -> Ordering {
        if self.overlaps(other) && self.is_shared_with(other, work).await {
            return Ordering::Equal;
        }
        let [mut first, mut second] = [self.clone(), other.clone()];
        while first.overlaps(&second) {
            first.halve(work).await;
            second.halve(work).await;
        }
        compare(&first.low, &second.low)
    }

    fn overlaps(&self, other: &Self) -> bool {
        !exceeds(&self.low, &other.high) && !exceeds(&other.low, &self.high)
    }

    /// No halving would part equal roots, but they are a root of the common factor.
    async fn is_shared_with(&self, other: &Self, work: &Work) -> bool {
        let common = if self.polynomial == other.polynomial {
            self.polynomial.clone()
        } else {
            self.polynomial.over(&other.polynomial, work).await.common
        };
        let low = std::cmp::max_by(&self.low, &other.low, |a, b| compare(a, b));
        let high = std::cmp::min_by(&self.high, &other.high, |a, b| compare(a, b));
        sign_at(&common, low, work).await * sign_at(&common, high, work).await != Sign::Plus
    }

    async fn halve(&mut self, work: &Work) {
        let before = sign_at(&self.polynomial, &self.low, work).await;
        self.halve_knowing(before, work).await;
    }

    /// `before` is the polynomial's sign just below the root.
    async fn halve_knowing(&mut self, before: Sign, work: &Work) {
        let middle = midpoint(&self.low, &self.high);
        let sign = sign_at(&self.polynomial, &middle, work).await;
        if sign == Sign::NoSign {
            self.low = middle.clone();
            self.high = middle;
        } else if sign == before {
            self.low = middle;
        } else {
            self.high = middle;
        }
    }
}

/// The interval from `index` to `index` + 1, in units of 2^−`depth`.
struct Piece {
    index: BigInt,
    depth: usize,
    /// The polynomial on this interval, stretched to run from 0 to 1.
    stretched: Vec<BigInt>,
}

impl Piece {
    fn ends(&self) -> [Fraction; 2] {
        [0, 1].map(|end| ratio(&self.index + end, BigInt::one() << self.depth))
    }

    /// Descartes' bound on the roots strictly inside, which is exact if it is 0 or 1.
    async fn most_roots(&self, work: &Work) -> usize {
        let on_positives = shifted(self.stretched.iter().rev().cloned().collect(), work).await;
        let signs: Vec<_> = signs(&on_positives).collect();
        signs.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }

    async fn halves(self, work: &Work) -> [Self; 2] {
        let powers = (0..self.stretched.len()).rev();
        let lower: Vec<_> =
            self.stretched.into_iter().zip(powers).map(|(term, power)| term << power).collect();
        let upper = shifted(lower.clone(), work).await;
        let depth = self.depth + 1;
        [(0, lower), (1, upper)].map(|(half, stretched)| Self {
            index: &self.index * 2 + half,
            depth,
            stretched,
        })
    }

    /// Its one root, narrowed until clear of both ends, since they may be roots too.
    async fn root(&self, polynomial: &Polynomial, work: &Work) -> Root {
        let before = signs(&self.stretched).next().unwrap_or(Sign::NoSign);
        let [start, end] = self.ends();
        let mut root =
            Root { polynomial: polynomial.clone(), low: start.clone(), high: end.clone() };
        let mut depth = self.depth;
        while root.low != root.high && (depth < PRECISION || root.low == start || root.high == end)
        {
            root.halve_knowing(before, work).await;
            depth += 1;
        }
        root
    }
}

async fn roots(polynomial: &Polynomial, work: &Work) -> Vec<Root> {
    if polynomial.0.len() < 2 {
        return Vec::new();
    }
    let simple = polynomial.over(&polynomial.derivative(), work).await.top;
    let mut pieces = vec![Piece { index: BigInt::zero(), depth: 0, stretched: simple.0.clone() }];
    let mut roots = Vec::new();
    while let Some(piece) = pieces.pop() {
        // A point of halving is inside no piece, so the upper half answers for it.
        if piece.index.bit(0) && piece.stretched[0].is_zero() {
            let [low, _] = piece.ends();
            roots.push(Root { polynomial: simple.clone(), high: low.clone(), low });
        }
        match piece.most_roots(work).await {
            0 => {}
            1 => roots.push(piece.root(&simple, work).await),
            _ => pieces.extend(piece.halves(work).await.into_iter().rev()),
        }
    }
    roots
}

/// The coefficients of f(x + 1), from those of f(x).
async fn shifted(mut terms: Vec<BigInt>, work: &Work) -> Vec<BigInt> {
    for done in 0..terms.len() {
        for power in (done + 1..terms.len()).rev() {
            let (lower, upper) = terms.split_at_mut(power);
            lower[power - 1] += &upper[0];
        }
        work.spend((terms.len() - done) as u64 * (20 + terms[done].bits() / 32)).await;
    }
    terms
}

fn signs(terms: &[BigInt]) -> impl Iterator<Item = Sign> {
    terms.iter().map(BigInt::sign).filter(|&sign| sign != Sign::NoSign)
}

async fn sign_at(polynomial: &Polynomial, p: &Fraction, work: &Work) -> Sign {
    let terms = polynomial.0.len();
    let value = polynomial.scaled_at(p, terms);
    work.spend(terms as u64 * (200 + terms as u64 * p.denom().bits() / 8)).await;
    value.sign()
}

fn midpoint(low: &Fraction, high: &Fraction) -> Fraction {
    ratio(low.numer() * high.denom() + high.numer() * low.denom(), low.denom() * high.denom() * 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::finish;
    use Sign::{Minus, Plus};

    fn signs_of(factors: &[&[i64]]) -> Signs {
        finish(async |work| {
            let mut product = Polynomial(vec![1.into()]);
            for factor in factors {
                let factor = Polynomial(factor.iter().map(|&term| term.into()).collect());
                product = product.times(&factor, work).await;
            }
            Signs::new(&product, work).await
        })
    }

    #[test]
    fn a_repeated_root_is_found_once_and_the_ends_not_at_all() {
        let [zero, one, third, half, golden]: [&[i64]; 5] =
            [&[0, 1], &[1, -1], &[-1, 3], &[-1, 2], &[-1, 1, 1]];
        let signs = signs_of(&[zero, zero, one, third, third, half, half, half, golden, golden]);
        let expected = [1.0 / 3.0, 0.5, (5f64.sqrt() - 1.0) / 2.0];
        assert_eq!(signs.between, [Minus, Minus, Plus, Plus]);
        for (root, expected) in signs.roots.iter().zip(expected) {
            assert!((root.approximate() - expected).abs() < 1e-12);
        }
    }

    #[test]
    fn roots_too_close_for_a_float_are_told_apart_and_equal_ones_are_not() {
        let third: &[i64] = &[-1, 3];
        let just_above: &[i64] = &[-1_000_000_000_000_000_001, 3_000_000_000_000_000_000];
        assert_eq!(signs_of(&[third, just_above]).between, [Plus, Minus, Plus]);
        let order = |first: &[&[i64]], second: &[&[i64]]| {
            let [first, second] = [first, second].map(|factors| signs_of(factors).roots.remove(0));
            finish(async |work| first.compare(&second, work).await)
        };
        assert_eq!(order(&[third], &[just_above]), Ordering::Less);
        assert_eq!(order(&[just_above, &[-3, 4]], &[third, &[-3, 4]]), Ordering::Greater);
        assert_eq!(order(&[third, &[-3, 4]], &[third, &[-4, 5]]), Ordering::Equal);
    }
}
