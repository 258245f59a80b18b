//! The engine for two-faced coins when a game's length matters: eight tosses to a table look-up, with
//! each game starting on a fresh eight. The tosses left over are thrown away, which favours no outcome.

use crate::game::chain::Chain;
use crate::game::machine::Target;
use crate::numbers::stream::Stream;
use crate::play::bias::Bias;
use crate::play::measure::Measure;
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
    /// Tosses not yet used, and how many eights of them.
    spare: (u64, u8),
    /// The game in progress: its state times 256, and its tosses so far.
    playing: (u16, u64),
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
                // Under a limit even a hopeless game is played out.
                match if limit.is_some() { target } else { machine.settled(target) } {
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
            spare: (0, 0),
            playing: (0, 0),
        }
    }

    /// Plays until so many games are over or the budget is used. Returns their measure and the work done.
    pub fn advance(&mut self, counts: &mut [u64], mut games: u64, budget: u64) -> (u64, u64) {
        let (strides, outcomes, measure) = (&self.strides[..], &self.outcomes[..], self.measure);
        let (limit, has_limit) = (self.limit.unwrap_or(u64::MAX), self.limit.is_some());
        let ((mut tosses, mut eights), (mut state, mut length)) = (self.spare, self.playing);
        let (mut measured, mut spent) = (0, 0);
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
            (state, length) = (0, 0);
        }
        (self.spare, self.playing) = ((tosses, eights), (state, length));
        (measured, spent)
    }
}
