//! The fast engine for two-faced coins: eight tosses to a table look-up, on four streams at once.
//!
//! A look-up must wait for the one before it on the same stream, so interleaving four keeps the
//! processor busy. An entry holds the next state and how many games each outcome gained on the way.

use crate::game::chain::Chain;
use crate::game::machine::Target;
use crate::numbers::IndexSet;
use crate::numbers::stream::Stream;
use crate::play::bias::Bias;

const STREAMS: usize = 4;
/// An entry has four counters of this many bits, and the next state in its top byte.
const COUNTER_BITS: usize = 12;
/// Words of 64 tosses that can be played before a counter could overflow.
const BLOCK: usize = (1 << COUNTER_BITS) / 64 - 1;

/// Where an entry's next state begins.
const STATE_SHIFT: u32 = 56;
const COUNTERS: u64 = (1 << STATE_SHIFT) - 1;

/// 64 tosses, the first in the lowest bit. Reading a byte takes fewer instructions than shifting it
/// out of a `u64`.
type Word = [u8; 8];

/// The entry for eight tosses, by state × 256 + tosses. Any 16-bit index is within its bounds.
type ByteTable = [u64; 1 << 16];

pub(crate) struct Bytewise {
    /// The entry for one toss, by state and face.
    by_toss: Vec<[u64; 2]>,
    by_byte: Box<ByteTable>,
    /// The outcome that each counter counts.
    slots: Vec<usize>,
    bias: Option<Bias>,
    stream: Stream,
    /// The entry that each stream last looked up, which holds its state.
    entries: [u64; STREAMS],
    /// The games that each stream has still to play.
    quotas: [u64; STREAMS],
}

impl Bytewise {
    pub const MOST_STATES: usize = 256;

    /// For a chain with two draws. `None` if it has more than four outcomes.
    pub fn new(chain: &Chain, bias: Option<Bias>, seed: u64) -> Option<Self> {
        let mut slots = IndexSet::default();
        let mut entry = |target| match chain.machine.settled(target) {
            Target::State(state) => Some((state as u64) << STATE_SHIFT),
            Target::End(outcome) => {
                let (counter, _) = slots.insert_full(outcome.slot(chain.machine.players));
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
                let next = by_toss[state_of(*entry)][tosses >> bit & 1];
                *entry = (*entry & COUNTERS) + next;
            }
        }
        Some(Self {
            by_toss,
            by_byte: by_byte.try_into().ok()?,
            slots: slots.into_iter().collect(),
            bias,
            stream: Stream::new(seed),
            entries: [0; STREAMS],
            quotas: [0; STREAMS],
        })
    }

    pub fn begin(&mut self, games: u64) {
        self.quotas = std::array::from_fn(|stream| (games + stream as u64) / STREAMS as u64);
    }

    /// Plays on towards the quotas until the budget is used, and returns the work done.
    pub fn advance(&mut self, counts: &mut [u64], budget: u64) -> u64 {
        let block_cost = if self.bias.is_some() { 6000 } else { 2300 };
        let mut tosses = [[Word::default(); STREAMS]; BLOCK];
        let mut spent = 0;
        while spent < budget {
            // A toss ends at most one game, so this many words cannot overshoot a quota.
            let words = (self.quotas.iter().min().unwrap_or(&0) / 64).min(BLOCK as u64) as usize;
            if words == 0 {
                return spent + self.toss_by_toss(counts);
            }
            self.fill(tosses[..words].as_flattened_mut());
            let gained = play_bytes(&self.by_byte, &mut self.entries, &tosses[..words]);
            for (stream, gained) in gained.into_iter().enumerate() {
                self.count(stream, gained, counts);
            }
            spent += block_cost;
        }
        spent
    }

    /// Near the end of a quota, where a whole word might be too many.
    fn toss_by_toss(&mut self, counts: &mut [u64]) -> u64 {
        let mut words = [Word::default(); STREAMS];
        self.fill(&mut words);
        for (stream, word) in words.into_iter().map(u64::from_le_bytes).enumerate() {
            for bit in 0..64 {
                if self.quotas[stream] > 0 {
                    let face = (word >> bit & 1) as usize;
                    let entry = self.by_toss[state_of(self.entries[stream])][face];
                    self.entries[stream] = entry;
                    self.count(stream, entry, counts);
                }
            }
        }
        3000
    }

    fn fill(&mut self, words: &mut [Word]) {
        // A local copy stays in registers.
        let mut stream = self.stream.clone();
        match &self.bias {
            None => words.fill_with(|| stream.word().to_le_bytes()),
            Some(bias) => words.fill_with(|| bias.word(&mut stream).to_le_bytes()),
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

fn state_of(entry: u64) -> usize {
    (entry >> STATE_SHIFT) as usize
}

/// Plays a block on every stream, and returns the sum of each one's entries. The states in those
/// sums overflow harmlessly, above the counters.
fn play_bytes(
    table: &ByteTable,
    last_entries: &mut [u64; STREAMS],
    tosses: &[[Word; STREAMS]],
) -> [u64; STREAMS] {
    // A local copy stays in registers.
    let mut entries = *last_entries;
    let mut gained = [0u64; STREAMS];
    for words in tosses {
        for byte in 0..size_of::<Word>() {
            for (stream, word) in words.iter().enumerate() {
                // The byte below the state is always 0, so this is the state × 256.
                let row = (entries[stream] >> (STATE_SHIFT - 8)) as usize;
                entries[stream] = table[row | usize::from(word[byte])];
                gained[stream] = gained[stream].wrapping_add(entries[stream]);
            }
        }
    }
    *last_entries = entries;
    gained
}
