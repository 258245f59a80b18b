//! Conway's formula for one opening against every reply at once, in floats.
//!
//! Patterns are numbers in base `faces`. The replies that begin with a given end of the opening are a
//! run of numbers, and those that end with a given start of it are evenly spaced, so a whole row of
//! overlaps costs about two additions a cell and no comparisons.

use crate::exact::approximate;
use crate::game::Game;

pub(crate) struct Rows {
    faces: usize,
    /// 1/P of every run of tosses, by its length and number.
    payouts: Vec<Vec<f64>>,
    /// B*B for every pattern.
    waits: Vec<f64>,
    odds: Vec<f64>,
    against: Vec<f64>,
}

impl Rows {
    /// Whether floats are good enough: a very rare face would cancel too many digits.
    pub fn suit(game: &Game) -> bool {
        let coin = game.coin();
        game.is_plain_race()
            && (0..coin.faces().len()).all(|face| approximate(&coin.chance(face)) >= 1e-3)
    }

    pub fn new(chances: &[f64], length: usize) -> Self {
        let mut payouts = vec![vec![1.0]];
        for shorter in 0..length {
            let longer =
                payouts[shorter].iter().flat_map(|payout| chances.iter().map(move |p| payout / p));
            payouts.push(longer.collect());
        }
        let size = payouts[length].len();
        let mut waits = vec![0.0; size];
        for payouts in &payouts[1..] {
            let rest = size / payouts.len();
            for (pattern, wait) in waits.iter_mut().enumerate() {
                if pattern / rest == pattern % payouts.len() {
                    *wait += payouts[pattern / rest];
                }
            }
        }
        Self { faces: chances.len(), payouts, odds: waits.clone(), against: waits.clone(), waits }
    }

    /// The odds on each reply against this opening: (A*A − A*B) / (B*B − B*A).
    pub fn against(&mut self, opening: usize) -> &[f64] {
        let size = self.waits.len();
        self.odds.fill(self.waits[opening]);
        self.against.copy_from_slice(&self.waits);
        let mut rest = size;
        for payouts in &self.payouts[1..] {
            rest /= self.faces;
            let (end, start) = (opening % payouts.len(), opening / rest);
            self.odds[end * rest..][..rest].iter_mut().for_each(|odds| *odds -= payouts[end]);
            for block in self.against.chunks_exact_mut(payouts.len()) {
                block[start] -= payouts[start];
            }
        }
        self.odds.iter_mut().zip(&self.against).for_each(|(odds, against)| *odds /= against);
        self.odds[opening] = 1.0;
        &self.odds
    }

    /// The replies so near the best that rounding could have put them in the wrong order.
    pub fn shortlist(odds: &[f64], opening: usize) -> Vec<usize> {
        let highest = |odds: &[f64]| {
            odds.iter().fold(0.0, |best, &odds| if odds > best { odds } else { best })
        };
        let near = highest(&odds[..opening]).max(highest(&odds[opening + 1..])) * (1.0 - 1e-9);
        (0..odds.len()).filter(|&reply| odds[reply] >= near && reply != opening).collect()
    }
}
