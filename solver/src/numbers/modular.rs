//! A sparse matrix factored as L·U modulo a small prime.

use crate::numbers::sparse::Sparse;
use crate::work::Work;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A sum of 2¹⁴ products of residues then fits in 64 bits, and need be reduced only once.
const PRIME_BITS: u32 = 25;

/// Columns, each with a residue.
type Row = Vec<(u32, u32)>;

pub(super) struct Factors {
    pub prime: u32,
    /// The row and column of the matrix that each of the factors' stands for.
    order: Vec<usize>,
    /// Both are negated, so that solving only adds.
    lower: Vec<Row>,
    upper: Vec<Row>,
    inverse_pivots: Vec<u64>,
}

impl Factors {
    /// No leading minor of the matrix may be 0 in any order, which holds for a chain's equations.
    pub async fn new(matrix: &Sparse, work: &Work) -> Self {
        assert!(matrix.size() < 1 << (64 - 2 * PRIME_BITS));
        let order = markowitz_order(matrix, work).await;
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        for prime in (2..1 << PRIME_BITS).rev().filter(is_prime) {
            if let Some(factors) = Self::modulo(prime, matrix, &order, work).await {
                return factors;
            }
        }
        unreachable!("few primes divide a pivot")
    }

    /// `None` if the prime divides a pivot.
    async fn modulo(prime: u32, matrix: &Sparse, order: &[usize], work: &Work) -> Option<Self> {
        let size = matrix.size();
        let modulus = u64::from(prime);
        let mut places = vec![0; size];
        for (place, &index) in order.iter().enumerate() {
            places[index] = place;
        }
        let mut factors = Self {
            prime,
            order: order.into(),
            lower: vec![],
            upper: vec![],
            inverse_pivots: vec![],
        };
        let sums = &mut vec![0; size][..];
        for (place, &index) in order.iter().enumerate() {
            for (column, entry) in &matrix.rows[index] {
                sums[places[*column]] += factors.residue(entry);
            }
            let mut lower = Row::new();
            let mut upper = Row::new();
            let mut pivot = 0;
            let mut spent = size;
            let mut column = 0;
            while let Some(found) = next_nonzero(sums, column) {
                let entry = std::mem::take(&mut sums[found]) % modulus;
                if found == place {
                    pivot = entry;
                } else if found > place {
                    upper.push((found as u32, ((modulus - entry) % modulus) as u32));
                } else {
                    let factor = entry * factors.inverse_pivots[found] % modulus;
                    add_multiple(sums, &factors.upper[found], factor);
                    lower.push((found as u32, ((modulus - factor) % modulus) as u32));
                    spent += 20 + factors.upper[found].len();
                }
                column = found + 1;
            }
            factors.inverse_pivots.push(inverse(pivot, modulus)?);
            factors.lower.push(lower);
            factors.upper.push(upper);
            work.spend(2 * spent as u64).await;
        }
        Some(factors)
    }

    fn residue(&self, number: &BigInt) -> u64 {
        let modulus = i64::from(self.prime);
        let small = number.to_i64().or_else(|| (number % self.prime).to_i64());
        small.unwrap_or(0).rem_euclid(modulus) as u64
    }

    /// The x for which matrix · x = `right`, modulo the prime.
    pub async fn solve(&self, right: &[BigInt], work: &Work) -> Vec<u32> {
        let modulus = u64::from(self.prime);
        let mut found = Vec::with_capacity(right.len());
        for (row, &index) in self.lower.iter().zip(&self.order) {
            found.push((self.residue(&right[index]) + dot(row, &found)) % modulus);
            work.spend(100 + row.len() as u64).await;
        }
        let mut solution = vec![0; right.len()];
        for (place, row) in self.upper.iter().enumerate().rev() {
            let rest = (found[place] + dot(row, &found)) % modulus;
            found[place] = rest * self.inverse_pivots[place] % modulus;
            solution[self.order[place]] = found[place] as u32;
            work.spend(50 + row.len() as u64).await;
        }
        solution
    }
}

fn inverse(residue: u64, modulus: u64) -> Option<u64> {
    let euclid = (residue as i64).extended_gcd(&(modulus as i64));
    (euclid.gcd == 1).then(|| euclid.x.rem_euclid(modulus as i64) as u64)
}

fn next_nonzero(sums: &[u64], from: usize) -> Option<usize> {
    sums[from..].iter().position(|&sum| sum != 0).map(|offset| from + offset)
}

fn add_multiple(sums: &mut [u64], row: &[(u32, u32)], factor: u64) {
    for &(column, residue) in row {
        sums[column as usize] += factor * u64::from(residue);
    }
}

fn dot(row: &[(u32, u32)], values: &[u64]) -> u64 {
    row.iter().map(|&(column, residue)| values[column as usize] * u64::from(residue)).sum()
}

/// The order of elimination: next is the unknown whose row and column can fill in the fewest zeros.
async fn markowitz_order(matrix: &Sparse, work: &Work) -> Vec<usize> {
    let mut rows = nonzeros(matrix);
    let mut columns = nonzeros(&matrix.transposed());
    let mut waiting: Vec<_> = (0..matrix.size()).collect();
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let next = waiting.swap_remove(least_fill(&waiting, &rows, &columns));
        let spent = eliminate(next, &mut rows, &mut columns);
        order.push(next);
        work.spend((5 * waiting.len() + spent) as u64).await;
    }
    order
}

/// Marks the zeros that eliminating an unknown fills in, and returns the work done.
fn eliminate(unknown: usize, rows: &mut [Nonzeros], columns: &mut [Nonzeros]) -> usize {
    let row = std::mem::take(&mut rows[unknown]);
    let column = std::mem::take(&mut columns[unknown]);
    for other in column.members() {
        rows[other].absorb(&row, unknown);
    }
    for other in row.members() {
        columns[other].absorb(&column, unknown);
    }
    3 * (row.count + column.count) * row.words.len()
}

/// The place in `waiting` of the first unknown that can fill in the fewest zeros.
fn least_fill(waiting: &[usize], rows: &[Nonzeros], columns: &[Nonzeros]) -> usize {
    let fills = waiting.iter().map(|&unknown| rows[unknown].count * columns[unknown].count);
    fills.enumerate().min_by_key(|&(_, fill)| fill).map_or(0, |(place, _)| place)
}

fn nonzeros(matrix: &Sparse) -> Vec<Nonzeros> {
    let of_row = |(diagonal, row): (usize, &Vec<(usize, BigInt)>)| {
        let mut words = vec![0u64; matrix.size().div_ceil(64)];
        for (column, _) in row.iter().filter(|(column, _)| *column != diagonal) {
            words[column / 64] |= 1 << (column % 64);
        }
        let count = words.iter().map(|word| word.count_ones() as usize).sum();
        Nonzeros { diagonal, words, count }
    };
    matrix.rows.iter().enumerate().map(of_row).collect()
}

/// A bit for each entry of a row or column that is off the diagonal and not 0.
#[derive(Default)]
struct Nonzeros {
    diagonal: usize,
    words: Vec<u64>,
    count: usize,
}

impl Nonzeros {
    fn members(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(|(index, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * index + bit)
        })
    }

    /// Adds the nonzeros of `other`, the row or column that is being `eliminated`.
    fn absorb(&mut self, other: &Self, eliminated: usize) {
        for (word, added) in self.words.iter_mut().zip(&other.words) {
            self.count += (added & !*word).count_ones() as usize;
            *word |= added;
        }
        for place in [eliminated, self.diagonal] {
            let word = &mut self.words[place / 64];
            self.count -= (*word >> (place % 64) & 1) as usize;
            *word &= !(1 << (place % 64));
        }
    }
}
