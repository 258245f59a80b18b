//! The answer to a game.

use crate::numbers::exact::{
    Fraction, approximate, cost, difference, exceeds, ratio, reduced, square_root,
};
use crate::race::outcome::Outcome;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;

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

/// Estimates that agree to nine places count as equal, so that rounding breaks no symmetry.
const ESTIMATE_MARGIN: f64 = 1e-9;

impl Odds {
    /// What a player gains a game at even stakes: their chance less the others' chances.
    pub fn edge(&self, player: usize) -> Fraction {
        let others = self.wins.iter().enumerate().filter(|&(other, _)| other != player);
        others.fold(self.wins[player].clone(), |edge, (_, chance)| difference(&edge, chance))
    }

    /// Whether one figure from these odds is truly more than another.
    pub(crate) fn is_more(&self, first: &Fraction, second: &Fraction) -> bool {
        match self.bounds {
            Some(_) => approximate(first) > approximate(second) + ESTIMATE_MARGIN,
            None => exceeds(first, second),
        }
    }
}

#[doc(hidden)]
impl Odds {
    pub fn chance(&self, outcome: Outcome) -> &Fraction {
        match outcome {
            Outcome::Win(player) => &self.wins[player],
            Outcome::Tie => &self.tie,
            Outcome::NoWinner => &self.none,
        }
    }

    /// The player most likely to win, unless that place is shared.
    pub fn favourite(&self) -> Option<usize> {
        let players = 0..self.wins.len();
        let beats = |one: usize, other: usize| self.is_more(&self.wins[one], &self.wins[other]);
        let best =
            players.clone().reduce(|best, next| if beats(next, best) { next } else { best })?;
        let is_alone = players.filter(|&other| other != best).all(|other| beats(best, other));
        (is_alone && !self.wins[best].is_zero()).then_some(best)
    }

    /// For drawing and for samples: a player's chance among the games that someone wins.
    pub fn share_of_wins(&self, player: usize) -> f64 {
        let own = approximate(&self.wins[player]);
        if own > 0.0 { own / self.wins.iter().map(approximate).sum::<f64>() } else { 0.0 }
    }

    /// The standard deviation of a game's length, to about twenty digits.
    pub fn deviation(&self) -> Option<Fraction> {
        self.variance.as_ref().map(square_root)
    }

    /// Whether so many games take at most so many tosses on average. An endless game is soon given up.
    pub fn can_play(&self, games: u64, tosses: f64) -> bool {
        match &self.length {
            Length::Finite(mean) => approximate(mean) * games as f64 <= tosses,
            Length::Infinite => true,
        }
    }
}

#[doc(hidden)]
impl Bounds {
    /// About how many decimal places of a chance are proven.
    pub fn proven_places(&self) -> usize {
        if self.undecided.is_zero() {
            return 12;
        }
        (self.undecided.denom().bits() - self.undecided.numer().bits()) as usize * 3 / 10
    }

    /// A player's least and greatest chance, rounded outwards to so many places so that they stay true.
    pub fn interval(&self, player: usize, places: usize) -> [Fraction; 2] {
        let scale = BigInt::from(10).pow(places as u32);
        let floor = |value: &Fraction| value.numer() * &scale / value.denom();
        let low = floor(&self.least[player]);
        let high = &low + floor(&self.undecided) + 2;
        [low, high].map(|top: BigInt| ratio(top.min(scale.clone()), scale.clone()))
    }
}

/// How much of an answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let (square, _) = self.square.get_or_insert_with(|| (BigInt::zero(), self.total.clone()));
        *square += tosses * toss as u64;
    }

    pub async fn reduce(self, work: &Work) -> Odds {
        let mut wins = Vec::with_capacity(self.ends.len());
        for share in &self.ends {
            wins.push(reduced(share, &self.total));
            work.spend(4 * cost(share, &self.total)).await;
        }
        let none = wins.pop().unwrap_or_default();
        let tie = wins.pop().unwrap_or_default();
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
