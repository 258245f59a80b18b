//! The engine for two-faced coins when a game's length matters: eight tosses to a table look-up,
//! with each game starting on a fresh eight. The tosses left over are thrown away, which favours no
//! outcome.

use crate::game::chain::Chain;
use crate::game::machine::Target;
use crate::numbers::stream::Stream;
use crate::play::bias::Bias;
use crate::play::measure::{Measure, Played};
use crate::race::outcome::Outcome;

/// What eight tosses do from some state.
#[derive(Clone, Copy)]
struct Stride {
    /// The next state times 256, or the slot of the outcome.
    to: u16,
    /// The toss that ends the game, from 1 to 8, or 0 if none does.
    ends_on: u8,
}

pub(crate) struct Gamewise {
    /// By state × 256 + tosses.
    strides: Vec<Stride>,
    outcomes: Vec<Outcome>,
    limit: Option<u64>,
    measure: Measure,
    bias: Option<Bias>,
    stream: Stream,
    cursor: Cursor,
}

/// Where play stands between two calls.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// Tosses that are drawn and not yet used.
    tosses: u64,
    /// How many eights of them there are.
    eights: u8,
    /// The state of the game in progress, times 256.
    state: u16,
    /// Its tosses so far.
    length: u64,
}

impl Gamewise {
    /// For a chain of at most [`super::bytewise::Bytewise::MOST_STATES`], with two draws.
    pub fn new(
        chain: &Chain,
        bias: Option<Bias>,
        limit: Option<usize>,
        measure: Measure,
        seed: u64,
    ) -> Self {
        let machine = &chain.machine;
        let stride = |index: usize| {
            let mut state = index / 256;
            for bit in 0..8 {
                let target = chain.targets[state][index >> bit & 1];
                // Under a limit even a game that nobody can win is played out.
                let target = if limit.is_some() { target } else { machine.settled(target) };
                match target {
                    Target::State(next) => state = next,
                    Target::End(outcome) => {
                        return Stride {
                            to: outcome.slot(machine.players) as u16,
                            ends_on: bit + 1,
                        };
                    }
                }
            }
            Stride { to: (state * 256) as u16, ends_on: 0 }
        };
        Self {
            strides: (0..machine.size() * 256).map(stride).collect(),
            outcomes: Outcome::all(machine.players).collect(),
            limit: limit.map(|limit| limit as u64),
            measure,
            bias,
            stream: Stream::new(seed),
            cursor: Cursor::default(),
        }
    }

    /// Plays until so many games are over or the budget is used.
    pub fn advance(&mut self, counts: &mut [u64], mut games: u64, budget: u64) -> Played {
        // Local copies stay in registers.
        let strides = self.strides.as_slice();
        let outcomes = self.outcomes.as_slice();
        let measure = self.measure;
        let has_limit = self.limit.is_some();
        let limit = self.limit.unwrap_or(u64::MAX);
        let Cursor { mut tosses, mut eights, mut state, mut length } = self.cursor;
        let mut measured = 0;
        let mut spent = 0;
        while games > 0 && spent < budget {
            if eights == 0 {
                tosses = match &self.bias {
                    Some(bias) => bias.word(&mut self.stream),
                    None => self.stream.word(),
                };
                eights = 8;
                spent += 50;
            }
            let stride = strides[usize::from(state | u16::from(tosses as u8))];
            tosses >>= 8;
            eights -= 1;
            length += if stride.ends_on == 0 { 8 } else { u64::from(stride.ends_on) };
            let slot = if stride.ends_on != 0 && length <= limit {
                usize::from(stride.to)
            } else if length >= limit {
                length = limit;
                outcomes.len() - 1
            } else {
                state = stride.to;
                continue;
            };
            counts[slot] += 1;
            measured += measure.of(outcomes[slot], length, has_limit);
            games -= 1;
            state = 0;
            length = 0;
        }
        self.cursor = Cursor { tosses, eights, state, length };
        Played { measured, spent }
    }
}
