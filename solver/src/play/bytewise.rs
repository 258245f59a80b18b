//! The fast engine for two-faced coins: eight tosses to a table look-up, on four streams at once.
//!
//! A look-up must wait for the one before it on the same stream, so interleaving four keeps the
//! processor busy. An entry holds the next state and how many games each outcome gained on the way.

use crate::game::chain::{Chain, Target};
use crate::numbers::stream::Stream;
use crate::race::place_in;
use num_bigint::BigInt;

const STREAMS: usize = 4;
/// An entry has four counters of this many bits, and the next state in its top byte.
const COUNTER_BITS: usize = 12;
/// Words of 64 tosses that can be played before a counter could overflow.
const BLOCK: u64 = (1 << COUNTER_BITS) / 64 - 1;

/// Where an entry's next state begins.
const STATE_SHIFT: u32 = 56;
const COUNTERS: u64 = (1 << STATE_SHIFT) - 1;

pub(crate) struct Bytewise {
    /// The entry for one toss, by state and face.
    by_toss: Vec<[u64; 2]>,
    /// The entry for eight, by state × 256 + tosses. Its size lets a `u16` index it unchecked.
    by_byte: Box<[u64; 1 << 16]>,
    /// The outcome that each counter counts.
    slots: Vec<usize>,
    bias: Option<Bias>,
    stream: Stream,
    states: [u16; STREAMS],
    quotas: [u64; STREAMS],
}

impl Bytewise {
    pub const MOST_STATES: usize = 256;

    /// `None` unless the chain has two draws and at most four outcomes.
    pub fn new(chain: &Chain, seed: u64) -> Option<Self> {
        let [(_, first), (_, second)] = &chain.draws[..] else { return None };
        let mut slots = Vec::new();
        let mut entry = |target| match chain.settled(target) {
            Target::State(state) => Some((state as u64) << STATE_SHIFT),
            Target::End(outcome) => {
                let counter = place_in(&mut slots, outcome.slot(chain.players));
                (counter < 4).then(|| 1 << (COUNTER_BITS * counter))
            }
        };
        let by_toss =
            chain.targets.iter().map(|targets| Some([entry(targets[0])?, entry(targets[1])?]));
        let by_toss = by_toss.collect::<Option<Vec<_>>>()?;
        let mut by_byte = vec![0; 1 << 16];
        for (index, entry) in by_byte.iter_mut().enumerate().take(by_toss.len() * 256) {
            let (state, tosses) = (index / 256, index % 256);
            *entry = (state as u64) << STATE_SHIFT;
            for bit in 0..8 {
                let next = by_toss[(*entry >> STATE_SHIFT) as usize][tosses >> bit & 1];
                *entry = (*entry & COUNTERS) + next;
            }
        }
        Some(Self {
            by_toss,
            by_byte: by_byte.try_into().ok()?,
            slots,
            bias: (first != second).then(|| Bias::new(second, &chain.total)),
            stream: Stream::new(seed),
            states: [0; STREAMS],
            quotas: [0; STREAMS],
        })
    }

    pub fn begin(&mut self, games: u64) {
        self.quotas = std::array::from_fn(|stream| (games + stream as u64) / STREAMS as u64);
    }

    /// Plays on towards the quotas until the budget is used, and returns the work done.
    pub fn advance(&mut self, counts: &mut [u64], budget: u64) -> u64 {
        let block_cost = if self.bias.is_some() { 6000 } else { 2300 };
        let mut tosses = [[0; STREAMS]; BLOCK as usize];
        let mut spent = 0;
        while spent < budget {
            // A toss ends at most one game, so this many words cannot overshoot a quota.
            let words = (self.quotas.iter().min().unwrap_or(&0) / 64).min(BLOCK) as usize;
            if words == 0 {
                return spent + self.toss_by_toss(counts);
            }
            self.fill(tosses[..words].as_flattened_mut());
            let gained = play_bytes(&self.by_byte, &mut self.states, &tosses[..words]);
            (0..STREAMS).for_each(|stream| self.count(stream, gained[stream], counts));
            spent += block_cost;
        }
        spent
    }

    /// Near the end of a quota, where a whole word might be too many.
    fn toss_by_toss(&mut self, counts: &mut [u64]) -> u64 {
        let mut words = [0; STREAMS];
        self.fill(&mut words);
        for (stream, word) in words.into_iter().enumerate() {
            for bit in 0..64 {
                if self.quotas[stream] > 0 {
                    let entry =
                        self.by_toss[self.states[stream] as usize >> 8][(word >> bit & 1) as usize];
                    self.states[stream] = (entry >> 48) as u16;
                    self.count(stream, entry, counts);
                }
            }
        }
        3000
    }

    fn fill(&mut self, words: &mut [u64]) {
        // A local copy stays in registers.
        let mut stream = self.stream.clone();
        match &self.bias {
            None => words.iter_mut().for_each(|word| *word = stream.word()),
            Some(bias) => words.iter_mut().for_each(|word| *word = bias.word(&mut stream)),
        }
        self.stream = stream;
    }

    fn count(&mut self, stream: usize, gained: u64, counts: &mut [u64]) {
        for (counter, &slot) in self.slots.iter().enumerate() {
            let games = gained >> (COUNTER_BITS * counter) & ((1 << COUNTER_BITS) - 1);
            counts[slot] += games;
            self.quotas[stream] -= games;
        }
    }
}

/// The hot loop, written out so that it is fast even in a build made for size.
#[inline(never)]
fn play_bytes(
    table: &[u64; 1 << 16],
    states: &mut [u16; STREAMS],
    tosses: &[[u64; STREAMS]],
) -> [u64; STREAMS] {
    let [mut a, mut b, mut c, mut d] = *states;
    let mut gained = [0u64; STREAMS];
    for words in tosses {
        macro_rules! look_up {
            ($state:ident, $stream:literal, $shift:literal) => {
                let entry = table[usize::from($state | u16::from((words[$stream] >> $shift) as u8))];
                $state = (entry >> 48) as u16;
                gained[$stream] = gained[$stream].wrapping_add(entry);
            };
            ($($shift:literal)*) => {$(
                look_up!(a, 0, $shift);
                look_up!(b, 1, $shift);
                look_up!(c, 2, $shift);
                look_up!(d, 3, $shift);
            )*};
        }
        look_up!(0 8 16 24 32 40 48 56);
    }
    *states = [a, b, c, d];
    gained
}

/// Tosses 64 biased coins at once, exactly. Each coin reads a random binary fraction digit by digit
/// until it differs from the chance, which takes about seven words for all of them.
struct Bias {
    /// The first binary digits of the chance, each as a word of all ones or all zeros.
    digits: Vec<u64>,
    /// What is left of the chance after those digits, over `total`.
    rest: BigInt,
    total: BigInt,
}

impl Bias {
    fn new(weight: &BigInt, total: &BigInt) -> Self {
        let mut rest = weight.clone();
        let digit = |_| {
            rest <<= 1;
            let one = rest >= *total;
            rest -= total * u8::from(one);
            if one { u64::MAX } else { 0 }
        };
        Self { digits: (0..20).map(digit).collect(), rest, total: total.clone() }
    }

    #[inline(always)]
    fn word(&self, stream: &mut Stream) -> u64 {
        let (mut ones, mut open) = (0, u64::MAX);
        // Four digits at a time, since a mispredicted exit costs more than a few spare words.
        for digits in self.digits.chunks_exact(4) {
            for digit in digits {
                let differs = stream.word() & open;
                ones |= differs & digit;
                open ^= differs;
            }
            if open == 0 {
                return ones;
            }
        }
        ones | self.settle(open, &mut Stream::new(stream.word()))
    }

    /// One coin in a million outlasts the digits.
    #[cold]
    fn settle(&self, open: u64, stream: &mut Stream) -> u64 {
        let coins = (0..64).map(|bit| 1 << bit).filter(|coin| open & coin != 0);
        coins.filter(|_| stream.below_big(&self.total) < self.rest).sum()
    }
}
