//! The fast engine for two-faced coins: eight tosses to a table look-up, on four streams at once.
//!
//! A look-up must wait for the one before it on the same stream, so interleaving four keeps the
//! processor busy. An entry holds the next state and how many games each outcome gained on the way.

use crate::game::chain::Chain;
use crate::game::machine::Target;
use crate::numbers::stream::Stream;
use crate::play::bias::Bias;
use crate::race::place_in;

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

    /// For a chain with two draws. `None` if it has more than four outcomes.
    pub fn new(chain: &Chain, bias: Option<Bias>, seed: u64) -> Option<Self> {
        let mut slots = Vec::new();
        let mut entry = |target| match chain.machine.settled(target) {
            Target::State(state) => Some((state as u64) << STATE_SHIFT),
            Target::End(outcome) => {
                let counter = place_in(&mut slots, outcome.slot(chain.machine.players));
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
            bias,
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
