//! The odds when every appearance scores.

use crate::game::Game;
use crate::numbers::exact::cost;
use crate::race::outcome::Outcome;
use crate::solve::odds::Shares;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;

/// Carries the weight of each (node, lead) forwards. A lead too large to be caught is settled early.
pub(super) async fn solve(game: &Game, work: &Work) -> Shares {
    let coin = game.coin();
    let limit = game.limit().unwrap_or(0);
    let nodes = game.race.scoring_graph();
    let empty = vec![vec![BigInt::zero(); 2 * limit + 3]; nodes.len()];
    let level = limit + 1;
    let mut weights = empty.clone();
    weights[0][level] = 1.into();
    let mut settled = [BigInt::zero(), BigInt::zero()];
    for left in (0..limit).rev() {
        work.report(limit - left, limit);
        settled.iter_mut().for_each(|weight| *weight *= &coin.total);
        let mut next = empty.clone();
        for (leads, moves) in weights.iter().zip(&nodes) {
            for (lead, weight) in leads.iter().enumerate().filter(|lead| !lead.1.is_zero()) {
                for (&(node, appeared), chance) in moves.iter().zip(&coin.weights) {
                    let lead = lead + usize::from(appeared & 1) - usize::from(appeared >> 1);
                    if lead.abs_diff(level) > left {
                        let winner = usize::from(lead < level);
                        settled[winner] += weight * chance;
                    } else {
                        next[node][lead] += weight * chance;
                    }
                }
                work.spend(2 * moves.len() as u64 * cost(weight, &coin.total)).await;
            }
        }
        weights = next;
    }
    let mut shares = Shares::empty(2, coin.total.pow(limit as u32));
    shares.add_at(limit, Outcome::Tie, &weights.iter().map(|leads| &leads[level]).sum());
    for (player, weight) in settled.iter().enumerate() {
        shares.add_at(limit, Outcome::Win(player), weight);
    }
    shares
}
