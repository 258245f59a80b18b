//! How often the pattern appears: the machine run forwards in layers, where a hit moves up a layer.

use super::{Moments, SplitMoves};
use crate::fault::{Fault, Result};
use crate::numbers::sparse::{RoughMove, Sparse, only_first, spread, zeros};
use crate::work::Work;
use num_bigint::BigInt;

/// The memory that all the layers of an exact count may take.
const MOST_BYTES: u64 = 150_000_000;
/// A chance that no picture could show.
const INVISIBLE: f64 = 1e-12;

/// For each layer, a weight for each state.
pub(super) struct Layers<'a> {
    layers: Vec<Vec<BigInt>>,
    /// The moves that stay in a layer.
    stay: Vec<&'a Sparse>,
    rise: &'a Sparse,
    most: usize,
}

impl Layers<'_> {
    pub async fn toss(&mut self, work: &Work) {
        if self.layers.len() < self.most {
            self.layers.push(zeros(self.rise.size()));
        }
        for layer in (0..self.layers.len()).rev() {
            let mut next = zeros(self.rise.size());
            for moves in &self.stay {
                moves.add_product(&self.layers[layer], &mut next, work).await;
            }
            if layer > 0 {
                self.rise.add_product(&self.layers[layer - 1], &mut next, work).await;
            }
            self.layers[layer] = next;
        }
    }

    async fn after(mut self, tosses: usize, work: &Work) -> Self {
        for toss in 0..tosses {
            work.report(toss, tosses);
            self.toss(work).await;
        }
        self
    }

    fn sum(&self, layer: usize) -> BigInt {
        self.layers.get(layer).into_iter().flatten().sum()
    }

    /// Of the layers of [`SplitMoves::choosing_hits`].
    pub fn moments(&self, base: &BigInt, tosses: usize) -> Moments {
        Moments::of_sums(self.sum(1), self.sum(2) * 2 + self.sum(1), base, tosses)
    }
}

impl SplitMoves {
    fn layers<'a>(&'a self, stay: Vec<&'a Sparse>, most: usize) -> Layers<'a> {
        Layers { layers: vec![only_first(1.into(), self.hit.size())], stay, rise: &self.hit, most }
    }

    /// If a hit may also stay, layer j counts a run once for each way to choose j of its hits.
    pub(super) fn choosing_hits(&self) -> Layers<'_> {
        self.layers(vec![&self.miss, &self.hit], 3)
    }

    pub(super) async fn moments(&self, tosses: usize, work: &Work) -> Moments {
        self.choosing_hits().after(tosses, work).await.moments(&self.total, tosses)
    }

    /// The weight of the runs with no hit, with one, and so on up to `most`.
    pub(super) async fn counts_up_to(
        &self,
        most: usize,
        tosses: usize,
        work: &Work,
    ) -> Result<Vec<BigInt>> {
        let bytes_a_node = (most as u64 + 1) * (32 + tosses as u64 * self.total.bits() / 8);
        if bytes_a_node * self.hit.size() as u64 > MOST_BYTES {
            return Err(Fault::ChainTooLarge { most: (MOST_BYTES / bytes_a_node) as usize });
        }
        let layers = self.layers(vec![&self.miss], most + 1).after(tosses, work).await;
        Ok((0..=most).map(|layer| layers.sum(layer)).collect())
    }

    /// The same in floats, for every count.
    pub(super) async fn rough_counts(&self, tosses: usize, work: &Work) -> Vec<f64> {
        let states = self.hit.size();
        let mut moves = self.miss.in_floats(&self.total);
        let hits = self.hit.in_floats(&self.total).into_iter();
        moves.extend(hits.map(|hit| RoughMove { to: hit.to + states, ..hit }));
        // By count and then state, leaving out the counts below `fewest`.
        let mut chances = vec![0.0; states];
        chances[0] = 1.0;
        let mut fewest = 0;
        for toss in 0..tosses {
            work.report(toss, tosses);
            let mut next = vec![0.0; chances.len() + states];
            for layer in (0..chances.len()).step_by(states) {
                spread(&chances[layer..], &moves, &mut next[layer..]);
                work.spend(50 + 4 * moves.len() as u64).await;
            }
            let is_visible = |chance: &f64| *chance > INVISIBLE;
            let first = next.iter().position(is_visible).unwrap_or(0) / states;
            let last = next.iter().rposition(is_visible).unwrap_or(0) / states;
            chances = next[first * states..(last + 1) * states].into();
            fewest += first;
        }
        let visible = chances.chunks(states).map(|layer| layer.iter().sum());
        std::iter::repeat_n(0.0, fewest).chain(visible).collect()
    }
}
