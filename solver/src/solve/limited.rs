//! The odds of a game that is stopped after so many tosses.
//!
//! The matrix has a place for the games that have ended in each way. Adding those up at every toss
//! counts each game once for each toss that it had to spare, which gives the mean length. Adding
//! that sum up in turn gives the variance.

use crate::game::machine::Machine;
use crate::numbers::sparse::only_first;
use crate::race::outcome::Outcome;
use crate::solve::odds::{Detail, Shares, Spread};
use crate::work::Work;
use num_bigint::BigInt;

impl Machine {
    pub(super) async fn solve_limited(&self, limit: usize, detail: Detail, work: &Work) -> Shares {
        let states = self.size();
        let outcomes = self.players + 2;
        let has_spread = detail == Detail::WithSpread;
        // Without the spread, one sum serves every outcome.
        let sums = if has_spread { outcomes + 1 } else { 1 };
        let first_sum = states + outcomes;
        let mut matrix = self.matrix_with_ends(sums);
        let mut add = |from, to| matrix.add(from, to, self.total.clone());
        for sum in first_sum..first_sum + sums {
            add(sum, sum);
        }
        for slot in 0..outcomes {
            if has_spread {
                add(states + slot, first_sum + slot);
                add(first_sum + slot, first_sum + outcomes);
            } else {
                add(states + slot, first_sum);
            }
        }
        let weights = matrix.advance(only_first(1.into(), matrix.size()), limit as u64, work).await;

        let mut shares = Shares::empty(self.players, weights[..first_sum].iter().sum());
        shares.base = Some(self.total.clone());
        shares.ends = weights[states..first_sum].into();
        shares.add(Outcome::NoWinner, &weights[..states].iter().sum());
        let spare_by_outcome = &weights[first_sum..][..sums.min(outcomes)];
        let spare: BigInt = spare_by_outcome.iter().sum();
        let most = &shares.total * limit;
        if has_spread {
            // With D tosses to spare, T = limit − D, and the last sum holds D(D−1)/2.
            let spare_squared = &weights[first_sum + outcomes] * 2 + &spare;
            let by_outcome = shares.ends.iter().zip(spare_by_outcome);
            shares.spread = Some(Spread {
                square: (&most - &spare * 2) * limit + spare_squared,
                by_outcome: by_outcome.map(|(share, spare)| share * limit - spare).collect(),
                scale: 1.into(),
            });
        }
        shares.tosses = Some(most - spare);
        shares
    }
}
