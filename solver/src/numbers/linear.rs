//! Linear equations in whole numbers.

use crate::numbers::exact::cost;
use crate::numbers::sparse::{Sparse, zeros};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

pub(crate) type Matrix = Vec<Vec<BigInt>>;

/// Each unknown is its numerator over the one denominator.
pub(crate) struct Solution {
    pub numerators: Vec<BigInt>,
    pub denominator: BigInt,
}

/// The x for which `matrix` · x = `right`, by [`solve`].
///
/// A chain's last states have few moves into them, so eliminating them first keeps the rows sparse.
pub(crate) async fn solve_from_the_end(matrix: &Sparse, right: &[BigInt], work: &Work) -> Solution {
    let size = matrix.size();
    let dense_row = |index: usize| {
        let mut row = zeros(size);
        for (column, entry) in &matrix.rows[index] {
            row[size - 1 - column] += entry;
        }
        row.push(right[index].clone());
        row
    };
    let mut solution = solve((0..size).rev().map(dense_row).collect(), work).await;
    solution.numerators.reverse();
    solution
}

/// Solves rows of coefficients, each ending in its right-hand side, which must have one solution.
///
/// This is Bareiss's elimination: every division is exact, so no fraction is ever reduced.
pub(crate) async fn solve(mut rows: Matrix, work: &Work) -> Solution {
    let size = rows.len();
    let mut last_pivot = BigInt::one();
    for column in 0..size {
        work.report(column, size);
        let pivot_row = (column..size).find(|&row| !rows[row][column].is_zero());
        rows.swap(column, pivot_row.expect("states that cannot finish are left out"));
        let (above, below) = rows.split_at_mut(column + 1);
        let pivot = &above[column];
        for row in below {
            let factor = std::mem::take(&mut row[column]);
            for (entry, above) in row.iter_mut().zip(pivot).skip(column + 1) {
                eliminate(entry, &pivot[column], &factor, above, &last_pivot);
                work.spend(3 * cost(entry, &last_pivot)).await;
            }
        }
        last_pivot = pivot[column].clone();
    }
    let mut numerators = vec![BigInt::zero(); size];
    for (index, row) in rows.iter().enumerate().rev() {
        let mut rest = &row[size] * &last_pivot;
        for (entry, numerator) in row.iter().zip(&numerators).skip(index + 1) {
            rest -= entry * numerator;
            work.spend(cost(entry, &rest)).await;
        }
        numerators[index] = rest / &row[index];
    }
    Solution { numerators, denominator: last_pivot }
}

/// `entry = (entry * pivot - factor * above) / divisor`, without allocating while all are small.
fn eliminate(
    entry: &mut BigInt,
    pivot: &BigInt,
    factor: &BigInt,
    above: &BigInt,
    divisor: &BigInt,
) {
    let small = || {
        let kept = entry.to_i64()?.checked_mul(pivot.to_i64()?)?;
        let taken = factor.to_i64()?.checked_mul(above.to_i64()?)?;
        kept.checked_sub(taken)?.checked_div(divisor.to_i64()?)
    };
    match small() {
        Some(value) => {
            entry.set_zero();
            *entry += value;
        }
        None => *entry = (&*entry * pivot - factor * above) / divisor,
    }
}

pub(crate) fn dot(first: &[BigInt], second: &[BigInt]) -> BigInt {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
