//! When a game ends: the chain run forwards a toss at a time.

use crate::fault::{Refusal, Result, limits};
use crate::game::Game;
use crate::game::chain::{Chain, Target};
use crate::numbers::exact::{Fraction, cost, quotient, reduced};
use crate::race::outcome::Outcome;
use crate::solve::odds::Shares;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::{One, Zero};

/// The distribution of a game's length, split by outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// From the first toss on.
    tosses: Vec<Endings>,
}

/// The games that end on one toss.
#[derive(Clone, Debug, PartialEq)]
struct Endings {
    /// The weight of each [`Outcome::slot`].
    ends: Vec<BigInt>,
    /// The weight of all runs of so many tosses.
    all: BigInt,
}

impl Timeline {
    /// Follows the game for at least `least` tosses, and on until 99.5% of games are over.
    pub async fn new(game: &Game, least: usize, work: &Work) -> Result<Self, Refusal> {
        if !game.set().has_chain {
            return Err(Refusal::NoChain);
        }
        let chain = Chain::new(game, Chain::LARGEST, work).await?;
        let affordable = limits::ANSWER_DIGITS * 10 / 3 / chain.total.bits() as usize;
        let most = game.limit().unwrap_or(limits::LIMIT.min(affordable));
        let mut walk = Walk::new(&chain);
        let mut tosses = Vec::new();
        while tosses.len() < most && (tosses.len() < least || walk.hopeful() * 200 > walk.all) {
            work.report(tosses.len(), most);
            let ends = walk.toss(work).await;
            tosses.push(Endings { ends, all: walk.all.clone() });
        }
        Ok(Self { tosses })
    }

    /// How many tosses were followed.
    pub fn horizon(&self) -> usize {
        self.tosses.len()
    }

    /// For drawing: the chance of each outcome on each toss.
    pub fn bars(&self) -> Vec<Vec<f64>> {
        let bar =
            |Endings { ends, all }: &Endings| ends.iter().map(|end| quotient(end, all)).collect();
        self.tosses.iter().map(bar).collect()
    }

    /// The chance that the game ends on exactly this toss, from 1 to the horizon.
    pub fn on(&self, toss: usize) -> Fraction {
        let Endings { ends, all } = &self.tosses[toss - 1];
        reduced(&ends.iter().sum(), all)
    }

    /// The chance that the game ends on this toss or sooner.
    pub fn within(&self, toss: usize) -> Fraction {
        let total = &self.tosses[0].all;
        let ended = self.tosses[..toss].iter().map(|toss| toss.ends.iter().sum::<BigInt>());
        reduced(
            &ended.fold(BigInt::zero(), |sum, ended| sum * total + ended),
            &self.tosses[toss - 1].all,
        )
    }
}

/// The odds of a game that is stopped after `limit` tosses.
pub(crate) async fn solve(chain: &Chain, limit: usize, work: &Work) -> Shares {
    let mut walk = Walk::new(chain);
    let mut shares = Shares::empty(chain.players, BigInt::one());
    let (mut tosses, mut square) = (BigInt::zero(), BigInt::zero());
    for toss in 1..=limit as u64 {
        work.report(toss as usize, limit);
        // A game lasts at least this long if it is still on, and t² is the sum of t odd numbers.
        let playing: BigInt = walk.weights.iter().sum();
        square = (square + &playing * (2 * toss - 1)) * &chain.total;
        tosses = (tosses + playing) * &chain.total;
        for (share, ended) in shares.ends.iter_mut().zip(walk.toss(work).await) {
            *share = &*share * &chain.total + ended;
        }
    }
    shares.add(Outcome::NoWinner, &walk.weights.iter().sum());
    Shares {
        total: walk.all.clone(),
        tosses: Some(tosses),
        square: Some((square, walk.all)),
        ..shares
    }
}

/// The weight of the runs of tosses that stand at each state.
struct Walk<'a> {
    chain: &'a Chain,
    weights: Vec<BigInt>,
    all: BigInt,
}

impl<'a> Walk<'a> {
    fn new(chain: &'a Chain) -> Self {
        let mut weights = vec![BigInt::zero(); chain.moves.len()];
        weights[0] = BigInt::one();
        Self { chain, weights, all: BigInt::one() }
    }

    /// The weight of the games that may yet end.
    fn hopeful(&self) -> BigInt {
        let states = self.weights.iter().zip(&self.chain.can_finish);
        states.filter(|(_, can_finish)| **can_finish).map(|(weight, _)| weight).sum()
    }

    /// Returns the weight of the runs that end on this toss, by outcome.
    async fn toss(&mut self, work: &Work) -> Vec<BigInt> {
        let mut ends = vec![BigInt::zero(); self.chain.players + 2];
        let mut next = vec![BigInt::zero(); self.weights.len()];
        for (here, moves) in self.weights.iter().zip(&self.chain.moves) {
            if here.is_zero() {
                continue;
            }
            for (target, weight) in moves {
                match *target {
                    Target::State(state) => next[state] += here * weight,
                    Target::End(outcome) => ends[outcome.slot(self.chain.players)] += here * weight,
                }
            }
            work.spend(2 * moves.len() as u64 * cost(here, &self.chain.total)).await;
        }
        self.weights = next;
        self.all *= &self.chain.total;
        ends
    }
}
