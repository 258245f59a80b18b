//! The answer to a game.

use crate::numbers::exact::{Fraction, cost, reduced};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;

/// How one game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player, counted from 0, wins alone.
    Win(usize),
    /// Players finish together, or level.
    Tie,
    /// The game is endless, or out of tosses.
    NoWinner,
}

impl Outcome {
    /// The outcome when the players whose bits are set finish, if any do.
    pub(crate) fn of_finishers(finishers: u16) -> Option<Self> {
        match finishers.count_ones() {
            0 => None,
            1 => Some(Self::Win(finishers.trailing_zeros() as usize)),
            _ => Some(Self::Tie),
        }
    }

    /// The outcome when player 1 ends this many points ahead of player 2.
    pub(crate) fn of_lead(lead: isize) -> Self {
        if lead == 0 { Self::Tie } else { Self::Win(usize::from(lead < 0)) }
    }

    /// Its place in a list of each player's wins, then ties, then games with no winner.
    #[doc(hidden)]
    pub fn slot(self, players: usize) -> usize {
        match self {
            Self::Win(player) => player,
            Self::Tie => players,
            Self::NoWinner => players + 1,
        }
    }
}

/// A mean number of tosses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    /// The mean.
    Finite(Fraction),
    /// There is a chance that the tossing never stops.
    Infinite,
}

/// The chance of each outcome, which sum to 1, and the length of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// Each player's chance of winning alone.
    pub wins: Vec<Fraction>,
    /// The chance of a tie.
    pub tie: Fraction,
    /// The chance that the game is endless or runs out of tosses.
    pub none: Fraction,
    /// The mean number of tosses in a game.
    pub length: Length,
    /// Present when the other fields are estimates, as they are for order patterns.
    pub bounds: Option<Bounds>,
    #[doc(hidden)]
    pub variance: Option<Fraction>,
}

/// What is proven about odds that have no exact value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// Each player's chance is at least this,
    pub least: Vec<Fraction>,
    /// and at most this much more.
    pub undecided: Fraction,
    /// The number of tosses followed.
    pub horizon: usize,
}

impl Odds {
    /// What a player gains a game at even stakes: their chance less the others' chances.
    pub fn edge(&self, player: usize) -> Fraction {
        let others = self.wins.iter().enumerate().filter(|&(other, _)| other != player);
        others.fold(self.wins[player].clone(), |edge, (_, chance)| {
            let top = edge.numer() * chance.denom() - chance.numer() * edge.denom();
            reduced(&top, &(edge.denom() * chance.denom()))
        })
    }
}

/// How much of an answer is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// One of many in a search or table: estimates may stop early.
    Quick,
    Usual,
    WithVariance,
}

/// Odds as whole numbers over one denominator, before the cost of reducing them.
#[derive(Clone)]
pub(crate) struct Shares {
    /// In the order of [`Outcome::slot`].
    pub ends: Vec<BigInt>,
    pub total: BigInt,
    /// The mean length times `total`, if it is finite.
    pub tosses: Option<BigInt>,
    /// The mean square of the length, as a numerator and denominator.
    pub square: Option<(BigInt, BigInt)>,
    pub bounds: Option<Bounds>,
}

impl Shares {
    pub fn empty(players: usize, total: BigInt) -> Self {
        let ends = vec![BigInt::zero(); players + 2];
        Self { ends, total, tosses: None, square: None, bounds: None }
    }

    pub fn endless(players: usize) -> Self {
        let mut shares = Self::empty(players, 1.into());
        shares.add(Outcome::NoWinner, &1.into());
        shares
    }

    pub fn add(&mut self, outcome: Outcome, share: &BigInt) {
        let slot = outcome.slot(self.ends.len() - 2);
        self.ends[slot] += share;
    }

    /// Adds games that end on exactly this toss, counting them towards the length.
    pub fn add_at(&mut self, toss: usize, outcome: Outcome, share: &BigInt) {
        self.add(outcome, share);
        let tosses = share * toss as u64;
        *self.tosses.get_or_insert_default() += &tosses;
        self.square.get_or_insert_with(|| (BigInt::zero(), self.total.clone())).0 +=
            tosses * toss as u64;
    }

    pub async fn reduce(self, work: &Work) -> Odds {
        let mut wins = Vec::with_capacity(self.ends.len());
        for share in &self.ends {
            wins.push(reduced(share, &self.total));
            work.spend(4 * cost(share, &self.total)).await;
        }
        let (none, tie) = (wins.pop().unwrap_or_default(), wins.pop().unwrap_or_default());
        let mean = self.tosses.map(|tosses| reduced(&tosses, &self.total));
        let mut variance = None;
        if let (Some(mean), Some((top, bottom))) = (&mean, &self.square) {
            work.spend(4 * cost(top, bottom)).await;
            let square = reduced(top, bottom);
            work.spend(4 * cost(top, bottom)).await;
            let scale = mean.denom() * mean.denom();
            let excess = square.numer() * &scale - mean.numer() * mean.numer() * square.denom();
            variance = Some(reduced(&excess, &(square.denom() * scale)));
        }
        let length = mean.map_or(Length::Infinite, Length::Finite);
        Odds { wins, tie, none, length, bounds: self.bounds, variance }
    }
}
