//! Large sparse equations, solved exactly by Dixon's lifting.
//!
//! The matrix is factored once modulo a prime, where numbers stay small. Each cheap solution with
//! those factors gives one more digit of the answer in that base. When there are digits enough to
//! recognise fractions, they are put back in the equations, so a wrong guess is never returned.

use crate::numbers::exact::cost;
use crate::numbers::linear::Solution;
use crate::numbers::modular::Factors;
use crate::numbers::sparse::{Sparse, zeros};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// A fraction is accepted when it is this many bits shorter than the digits that it explains.
const SPARE_BITS: u64 = 40;

pub(crate) struct Lifting<'a> {
    matrix: &'a Sparse,
    factors: Factors,
}

impl<'a> Lifting<'a> {
    pub async fn new(matrix: &'a Sparse, work: &Work) -> Self {
        Self { matrix, factors: Factors::new(matrix, work).await }
    }

    /// The x for which matrix · x = `right`.
    pub async fn solve(&self, right: &[BigInt], work: &Work) -> Solution {
        let prime = self.factors.prime;
        let mut residual = right.to_vec();
        let mut lifted = zeros(right.len());
        let mut modulus = BigInt::one();
        loop {
            for _ in 0..4 + modulus.bits() / 100 {
                let digits = self.factors.solve(&residual, work).await;
                for (index, row) in self.matrix.rows.iter().enumerate() {
                    for (column, entry) in row {
                        residual[index] -= entry * digits[*column];
                    }
                    residual[index] /= prime;
                    lifted[index] += &modulus * digits[index];
                    work.spend(100 * row.len() as u64 + modulus.bits() / 8).await;
                }
                modulus *= prime;
            }
            if let Some(solution) = fractions(&lifted, &modulus, work).await
                && self.is_solved(&solution, right, work).await
            {
                return solution;
            }
        }
    }

    async fn is_solved(&self, solution: &Solution, right: &[BigInt], work: &Work) -> bool {
        let left = self.matrix.transposed().step(&solution.numerators, work).await;
        for (left, right) in left.iter().zip(right) {
            work.spend(cost(right, &solution.denominator)).await;
            if *left != right * &solution.denominator {
                return false;
            }
        }
        true
    }
}

/// Short fractions with these residues, over one denominator. After the first few, each residue
/// times the denominator so far is a short whole number, and is recognised at once.
async fn fractions(residues: &[BigInt], modulus: &BigInt, work: &Work) -> Option<Solution> {
    let mut found = Solution { numerators: Vec::new(), denominator: BigInt::one() };
    for residue in residues {
        work.spend(3 * cost(residue, &found.denominator)).await;
        let (top, bottom) = fraction(residue * &found.denominator % modulus, modulus, work).await?;
        if !bottom.is_one() {
            for numerator in &mut found.numerators {
                *numerator *= &bottom;
                work.spend(cost(numerator, &bottom)).await;
            }
            found.denominator *= bottom;
        }
        found.numerators.push(top);
    }
    Some(found)
}

/// Euclid's algorithm, stopped at the first short fraction with this residue.
async fn fraction(residue: BigInt, modulus: &BigInt, work: &Work) -> Option<(BigInt, BigInt)> {
    let (mut last_top, mut top) = (modulus.clone(), residue);
    let (mut last_bottom, mut bottom) = (BigInt::zero(), BigInt::one());
    while top.bits() + bottom.bits() + SPARE_BITS > modulus.bits() {
        if top.is_zero() {
            return None;
        }
        let times = &last_top / &top;
        last_top -= &times * &top;
        last_bottom -= times * &bottom;
        std::mem::swap(&mut last_top, &mut top);
        std::mem::swap(&mut last_bottom, &mut bottom);
        work.spend(400 + modulus.bits() / 4).await;
    }
    Some(if bottom.is_negative() { (-top, -bottom) } else { (top, bottom) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::exact::ratio;
    use crate::work::finish;

    #[test]
    fn a_prime_that_divides_a_pivot_is_passed_over() {
        let first_prime = (1 << 25) - 39;
        let rows = vec![vec![(0, first_prime.into()), (1, (-1).into())], vec![(1, 3.into())]];
        let matrix = Sparse { rows };
        let solution = finish(async |work| {
            let lifting = Lifting::new(&matrix, work).await;
            assert!(lifting.factors.prime < first_prime);
            lifting.solve(&[1.into(), (-4).into()], work).await
        });
        let found =
            solution.numerators.iter().map(|top| ratio(top.clone(), solution.denominator.clone()));
        assert!(found.eq([ratio(-1, 3 * first_prime), ratio(-4, 3)]));
    }
}
