//! The odds when every appearance scores.

use crate::fault::Result;
use crate::game::Game;
use crate::game::scoring::Toss;
use crate::numbers::exact::cost;
use crate::race::outcome::Outcome;
use crate::solve::odds::Shares;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;

/// Carries the weight of each (node, lead) forwards. A lead too large to be caught is settled
/// early.
pub(super) async fn solve(game: &Game, work: &Work) -> Result<Shares> {
    let coin = game.coin();
    let limit = game.limit().unwrap_or(0);
    let nodes = game.scoring_graph()?;
    let empty = vec![vec![BigInt::zero(); 2 * limit + 5]; nodes.len()];
    let level = limit + 2;
    let mut weights = empty.clone();
    let decisive = limit as isize + 1;
    let start = level.wrapping_add_signed(game.start().lead().clamp(-decisive, decisive));
    weights[0][start] = 1.into();
    let mut settled = [BigInt::zero(), BigInt::zero()];
    for left in (0..limit).rev() {
        // The leads and their digits both grow with the tosses, until leads begin to be settled.
        work.report((limit - left).pow(2), limit.pow(2));
        for weight in &mut settled {
            *weight *= &coin.total;
        }
        let mut next = empty.clone();
        for (leads, moves) in weights.iter().zip(&nodes) {
            for (lead, weight) in leads.iter().enumerate().filter(|(_, weight)| !weight.is_zero()) {
                for Toss { to, appeared, weight: chance } in moves {
                    let lead = lead + usize::from(appeared & 1) - usize::from(appeared >> 1);
                    if lead.abs_diff(level) > left {
                        let winner = usize::from(lead < level);
                        settled[winner] += weight * chance;
                    } else {
                        next[*to][lead] += weight * chance;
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
    Ok(shares)
}
