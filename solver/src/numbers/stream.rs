//! Seeded random numbers, exact for any weights and the same on every device.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform below `bound`: the top bits of a word, drawn again while they are too large.
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let value = self.word().checked_shr((bound - 1).leading_zeros()).unwrap_or(0);
            if value < bound {
                return value;
            }
        }
    }

    /// The same for a bound of any size.
    pub fn below_big(&mut self, bound: &BigInt) -> BigInt {
        let bits = (bound - 1u32).bits();
        let words = bits.div_ceil(64).max(1);
        loop {
            let all = (0..words).fold(BigInt::zero(), |all, _| (all << 64) + self.word());
            let value = all >> (words * 64 - bits);
            if value < *bound {
                return value;
            }
        }
    }
}

/// Picks an index with chance in proportion to its weight. It holds the running totals.
#[derive(Clone, Debug)]
pub(crate) enum Urn {
    Small(Vec<u64>),
    Big(Vec<BigInt>),
}

impl Urn {
    pub fn new<'a>(weights: impl Iterator<Item = &'a BigInt>) -> Self {
        let mut total = BigInt::zero();
        let mut totals = Vec::new();
        for weight in weights {
            total += weight;
            totals.push(total.clone());
        }
        let small: Option<Vec<u64>> = totals.iter().map(BigInt::to_u64).collect();
        small.map_or(Self::Big(totals), Self::Small)
    }

    pub fn pick(&self, stream: &mut Stream) -> usize {
        match self {
            Self::Small(totals) => {
                let ticket = stream.below(totals[totals.len() - 1]);
                totals.partition_point(|&total| total <= ticket)
            }
            Self::Big(totals) => {
                let ticket = stream.below_big(&totals[totals.len() - 1]);
                totals.partition_point(|total| *total <= ticket)
            }
        }
    }
}
