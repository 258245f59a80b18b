//! A sparse matrix factored as L·U modulo a small prime.
//!
//! The page is built for size, where an iterator pays a call for each item, so the hot loops are `while`s.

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
        let order = sparing_order(matrix, work).await;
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
        let (size, modulus) = (matrix.size(), u64::from(prime));
        let mut places = vec![0; size];
        order.iter().enumerate().for_each(|(place, &index)| places[index] = place);
        let mut factors = Self {
            prime,
            order: order.into(),
            lower: vec![],
            upper: vec![],
            inverse_pivots: vec![],
        };
        let mut sums = vec![0; size];
        let sums = &mut sums[..];
        for (place, &index) in order.iter().enumerate() {
            for (column, entry) in &matrix.rows[index] {
                sums[places[*column]] += factors.residue(entry);
            }
            let (mut lower, mut upper, mut pivot, mut spent) = (Row::new(), Row::new(), 0, size);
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

fn next_nonzero(words: &[u64], mut from: usize) -> Option<usize> {
    while from < words.len() && words[from] == 0 {
        from += 1;
    }
    (from < words.len()).then_some(from)
}

fn add_multiple(sums: &mut [u64], row: &[(u32, u32)], factor: u64) {
    let mut index = 0;
    while index < row.len() {
        sums[row[index].0 as usize] += factor * u64::from(row[index].1);
        index += 1;
    }
}

fn dot(row: &[(u32, u32)], values: &[u64]) -> u64 {
    let (mut sum, mut index) = (0, 0);
    while index < row.len() {
        sum += values[row[index].0 as usize] * u64::from(row[index].1);
        index += 1;
    }
    sum
}

/// Markowitz's order: next is always the unknown whose row and column can fill in the fewest zeros.
async fn sparing_order(matrix: &Sparse, work: &Work) -> Vec<usize> {
    let mut rows = occupied(matrix);
    let mut columns = occupied(&matrix.transposed());
    let mut waiting = Vec::from_iter(0..matrix.size());
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let fill = |&place: &usize| rows[waiting[place]].count * columns[waiting[place]].count;
        let next = waiting.swap_remove((0..waiting.len()).min_by_key(fill).unwrap_or(0));
        let (row, column) = (std::mem::take(&mut rows[next]), std::mem::take(&mut columns[next]));
        column.members().for_each(|other| rows[other].absorb(&row, next));
        row.members().for_each(|other| columns[other].absorb(&column, next));
        order.push(next);
        work.spend((5 * waiting.len() + 3 * (row.count + column.count) * row.words.len()) as u64)
            .await;
    }
    order
}

fn occupied(matrix: &Sparse) -> Vec<Places> {
    let places = |(own, row): (usize, &Vec<(usize, BigInt)>)| {
        let mut words = vec![0u64; matrix.size().div_ceil(64)];
        for (column, _) in row.iter().filter(|(column, _)| *column != own) {
            words[column / 64] |= 1 << (column % 64);
        }
        Places { own, count: words.iter().map(|word| word.count_ones() as usize).sum(), words }
    };
    matrix.rows.iter().enumerate().map(places).collect()
}

/// A bit for each entry of a row or column that is off the diagonal and not 0.
#[derive(Default)]
struct Places {
    own: usize,
    words: Vec<u64>,
    count: usize,
}

impl Places {
    fn members(&self) -> impl Iterator<Item = usize> {
        let words = self.words.iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(|(index, word)| {
            (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| 64 * index + bit)
        })
    }

    /// Takes on the places of the one that is `eliminated`.
    fn absorb(&mut self, other: &Self, eliminated: usize) {
        let (words, added) = (&mut self.words[..], &other.words[..]);
        let mut index = 0;
        while index < words.len() {
            self.count += (added[index] & !words[index]).count_ones() as usize;
            words[index] |= added[index];
            index += 1;
        }
        for place in [eliminated, self.own] {
            self.count -= (words[place / 64] >> (place % 64) & 1) as usize;
            words[place / 64] &= !(1 << (place % 64));
        }
    }
}
