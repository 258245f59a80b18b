//! The longest run of hits.
//!
//! To follow only the runs of tosses that never have k hits running, take out at each toss those
//! that have just had them: a miss k tosses ago, and nothing but hits since. That is one product a
//! toss whatever k is, where a machine that counted the hits would have k times the states.

use super::SplitMoves;
use crate::numbers::sparse::only_first;
use crate::work::Work;
use num_bigint::BigInt;

impl SplitMoves {
    /// The weight of the runs of tosses whose longest run of hits is 0, 1, and so on.
    pub(super) async fn longest_runs(&self, tosses: usize, work: &Work) -> Vec<BigInt> {
        // Every run of k − 1 tosses is allowed. So `all` and the first k of `missed` serve each k
        // in turn.
        let mut all = only_first(1.into(), self.hit.size());
        let mut missed = vec![all.clone()];
        let mut k_hits_negated = self.hit.clone();
        for (_, weight) in k_hits_negated.rows.iter_mut().flatten() {
            *weight = -&*weight;
        }
        let mut weights = Vec::new();
        let mut shorter = BigInt::ZERO;
        for k in 1..=tosses {
            work.report(k * (2 * tosses - k), tosses * tosses);
            let mut allowed = all.clone();
            for toss in k..=tosses {
                missed.push(self.miss.step(&allowed, work).await);
                let mut next = missed[toss].clone();
                self.hit.add_product(&allowed, &mut next, work).await;
                k_hits_negated.add_product(&missed[toss - k], &mut next, work).await;
                allowed = next;
            }
            let below_k: BigInt = allowed.iter().sum();
            weights.push(&below_k - shorter);
            shorter = below_k;

            missed.truncate(k + 1);
            let mut next = missed[k].clone();
            self.hit.add_product(&all, &mut next, work).await;
            all = next;
            k_hits_negated = k_hits_negated.times(&self.hit, work).await;
        }
        weights.push(all.iter().sum::<BigInt>() - shorter);
        weights
    }
}
