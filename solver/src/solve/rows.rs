//! Conway's formula for one opening against every reply at once, in floats.
//!
//! Patterns are numbers in base `faces`. The replies that begin with a given end of the opening are
//! a run of numbers, and those that end with a given start of it are evenly spaced, so a whole row
//! of overlaps costs about two additions a cell and no comparisons.

use crate::game::Game;
use crate::numbers::exact::approximate;

pub(crate) struct Rows {
    faces: usize,
    /// 1/P of every run of tosses, by its length and number.
    payouts: Vec<Vec<f64>>,
    /// B*B for every pattern.
    waits: Vec<f64>,
}

impl Rows {
    /// Whether floats are good enough: a very rare face would cancel too many digits.
    pub fn suit(game: &Game) -> bool {
        let coin = game.coin();
        game.set().is_plain_race
            && game.limit().is_none()
            && coin.is_independent()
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
        Self { faces: chances.len(), payouts, waits }
    }

    /// Each reply's gain at even stakes against this opening, and the replies so near the best that
    /// rounding could have put them in the wrong order. The odds are (A*A − A*B) : (B*B − B*A).
    pub fn against(&self, opening: usize) -> (Vec<f32>, Vec<usize>) {
        let (ahead, behind) = self.overlaps(opening);
        let own_wait = self.waits[opening];
        let mut edges = vec![0.0; self.waits.len()];
        // The replies whose odds came near the best so far, and how near that is.
        let mut records = Vec::new();
        let mut near = 0.0;
        let terms = self.waits.iter().zip(ahead.iter().zip(&behind));
        for (reply, (edge, (wait, (ahead, behind)))) in edges.iter_mut().zip(terms).enumerate() {
            if reply == opening {
                continue;
            }
            let wins = own_wait - ahead;
            let losses = wait - behind;
            *edge = ((wins - losses) / (wins + losses)) as f32;
            if wins >= near * losses {
                near = f64::max(near, wins / losses * (1.0 - 1e-9));
                records.push((reply, wins / losses));
            }
        }
        let shortlist = records.into_iter().filter(|&(_, odds)| odds >= near);
        (edges, shortlist.map(|(reply, _)| reply).collect())
    }

    /// A*B and B*A for every reply B.
    fn overlaps(&self, opening: usize) -> (Vec<f64>, Vec<f64>) {
        let size = self.waits.len();
        let mut ahead = vec![0.0; size];
        let mut behind = vec![0.0; size];
        let mut rest = size;
        for payouts in &self.payouts[1..] {
            rest /= self.faces;
            let end = opening % payouts.len();
            let start = opening / rest;
            add_to_each(ahead[end * rest..][..rest].iter_mut(), payouts[end]);
            add_to_each(behind[start..].iter_mut().step_by(payouts.len()), payouts[start]);
        }
        (ahead, behind)
    }
}

fn add_to_each<'a>(cells: impl Iterator<Item = &'a mut f64>, amount: f64) {
    for cell in cells {
        *cell += amount;
    }
}
