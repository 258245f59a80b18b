//! Conway's formula for one opening against every reply at once, in floats.
//!
//! Patterns are numbers in base `faces`. The replies that begin with a given end of the opening are a
//! run of numbers, and those that end with a given start of it are evenly spaced, so a whole row of
//! overlaps costs about two additions a cell and no comparisons.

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
        let size = self.waits.len();
        let (ahead, behind) = self.overlaps(opening);
        let (ahead, behind, waits) = (&ahead[..size], &behind[..size], &self.waits[..]);
        let mut edges = vec![0.0; size];
        let row = &mut edges[..size];
        // The replies whose odds came near the best so far, and how near that is.
        let mut records = Vec::new();
        let mut near = 0.0;
        let mut reply = 0;
        // The page is built for size, where a `for` loop would pay a call for each cell.
        while reply < size {
            let (wins, losses) = (waits[opening] - ahead[reply], waits[reply] - behind[reply]);
            if reply != opening {
                row[reply] = ((wins - losses) / (wins + losses)) as f32;
                if wins >= near * losses {
                    near = f64::max(near, wins / losses * (1.0 - 1e-9));
                    records.push((reply, wins / losses));
                }
            }
            reply += 1;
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
            let (end, start) = (opening % payouts.len(), opening / rest);
            add_every(1, &mut ahead[end * rest..][..rest], payouts[end]);
            add_every(payouts.len(), &mut behind[start..], payouts[start]);
        }
        (ahead, behind)
    }
}

fn add_every(step: usize, cells: &mut [f64], amount: f64) {
    let mut cell = 0;
    while cell < cells.len() {
        cells[cell] += amount;
        cell += step;
    }
}
