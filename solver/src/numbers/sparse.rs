//! Square matrices of whole numbers that are mostly zeros, and their powers.

use crate::numbers::exact::{cost, cost_in_bits, quotient};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Zero};

/// Each row lists its columns and their entries. A column that is listed twice holds the sum.
#[derive(Clone)]
pub(crate) struct Sparse {
    pub rows: Vec<Vec<(usize, BigInt)>>,
}

pub(crate) fn zeros(size: usize) -> Vec<BigInt> {
    vec![BigInt::ZERO; size]
}

/// The vector with `first` in place 0 and nothing else.
pub(crate) fn only_first(first: BigInt, size: usize) -> Vec<BigInt> {
    let mut vector = zeros(size);
    vector[0] = first;
    vector
}

/// A move between two states, with its chance as a float.
#[derive(Clone, Copy)]
pub(crate) struct RoughMove {
    pub from: usize,
    pub to: usize,
    pub chance: f64,
}

/// Adds to `next` where the moves take `chances`, and returns how much that is.
pub(crate) fn spread(chances: &[f64], moves: &[RoughMove], next: &mut [f64]) -> f64 {
    let mut moved = 0.0;
    for &RoughMove { from, to, chance } in moves {
        // Arithmetic on the very smallest floats is many times slower.
        if chances[from] > 1e-200 {
            next[to] += chances[from] * chance;
            moved += chances[from] * chance;
        }
    }
    moved
}

/// How to raise a matrix to a power.
struct Plan {
    /// How often to square it before stepping.
    squarings: u32,
    cost: f64,
}

impl Sparse {
    pub fn empty(size: usize) -> Self {
        Self { rows: vec![Vec::new(); size] }
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    pub fn entries(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    pub fn add(&mut self, row: usize, column: usize, entry: BigInt) {
        self.rows[row].push((column, entry));
    }

    /// For drawing: each entry as a share of `total`.
    pub fn in_floats(&self, total: &BigInt) -> Vec<RoughMove> {
        let mut moves = Vec::new();
        for (from, row) in self.rows.iter().enumerate() {
            for (to, weight) in row {
                moves.push(RoughMove { from, to: *to, chance: quotient(weight, total) });
            }
        }
        moves
    }

    pub fn transposed(&self) -> Self {
        let mut transposed = Self::empty(self.size());
        for (row, entries) in self.rows.iter().enumerate() {
            for (column, entry) in entries {
                transposed.add(*column, row, entry.clone());
            }
        }
        transposed
    }

    /// Adds `factor` times a row to `sum`, and returns the work done.
    fn add_row(&self, row: usize, factor: &BigInt, sum: &mut [BigInt]) -> u64 {
        if factor.is_zero() {
            return 5;
        }
        let mut spent = 0;
        for (column, entry) in &self.rows[row] {
            if entry.is_one() {
                sum[*column] += factor;
            } else {
                sum[*column] += factor * entry;
            }
            spent += 2 * cost(factor, entry);
        }
        spent
    }

    /// Adds `vector` times this matrix to `sum`.
    pub async fn add_product(&self, vector: &[BigInt], sum: &mut [BigInt], work: &Work) {
        for (row, factor) in vector.iter().enumerate() {
            work.spend(self.add_row(row, factor, sum)).await;
        }
    }

    /// `vector` times this matrix.
    pub async fn step(&self, vector: &[BigInt], work: &Work) -> Vec<BigInt> {
        let mut next = zeros(self.size());
        self.add_product(vector, &mut next, work).await;
        next
    }

    /// This matrix times another.
    pub async fn times(&self, other: &Self, work: &Work) -> Self {
        let mut rows = Vec::new();
        for entries in &self.rows {
            let mut sum = zeros(self.size());
            for (middle, factor) in entries {
                work.spend(other.add_row(*middle, factor, &mut sum)).await;
            }
            rows.push(sum.into_iter().enumerate().filter(|(_, entry)| !entry.is_zero()).collect());
            work.spend(10 * self.size() as u64).await;
        }
        Self { rows }
    }

    /// `vector` times this matrix to the power of `steps`.
    pub async fn advance(&self, mut vector: Vec<BigInt>, steps: u64, work: &Work) -> Vec<BigInt> {
        let squarings = self.plan(steps).squarings;
        let mut stride = self.clone();
        for squaring in 0..squarings {
            if steps >> squaring & 1 == 1 {
                vector = stride.step(&vector, work).await;
            }
            stride = stride.times(&stride, work).await;
        }
        let strides = steps >> squarings;
        for taken in 0..strides {
            work.report((taken * 1000 / strides) as usize, 1000);
            vector = stride.step(&vector, work).await;
        }
        vector
    }

    /// About how much work [`Self::advance`] is.
    pub fn cost_of_advancing(&self, steps: u64) -> f64 {
        self.plan(steps).cost
    }

    /// Squaring fills in the zeros, so it pays only for a small matrix and many steps.
    fn plan(&self, steps: u64) -> Plan {
        let row_sum =
            |row: &Vec<(usize, BigInt)>| row.iter().map(|(_, entry)| entry).sum::<BigInt>();
        let growth = self.rows.iter().map(|row| (row_sum(row) - 1u8).bits()).max();
        let growth = growth.unwrap_or(0) as f64;
        let size = self.size() as f64;
        let midway = growth * steps as f64 / 2.0;
        let one_by_one = steps as f64 * self.entries() as f64 * cost_in_bits(midway, growth);
        let squarings = (steps / self.size() as u64).max(1).ilog2();
        let width = growth * (1u64 << squarings) as f64;
        let in_strides =
            size.powi(3) * f64::from(squarings) * cost_in_bits(width / 4.0, width / 4.0)
                + size.powi(2) * (steps >> squarings) as f64 * cost_in_bits(midway, width) / 2.0;
        if in_strides < one_by_one {
            Plan { squarings, cost: in_strides }
        } else {
            Plan { squarings: 0, cost: one_by_one }
        }
    }
}
