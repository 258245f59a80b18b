use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::fault::error::Result;
use crate::game::Game;
use crate::numbers::exact::cost;
use crate::solve::odds::{Detail, Outcome, Shares};
use crate::work::{Task, Work};
use num_bigint::BigInt;
use num_traits::Zero;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "count",
    title: "Count them all",
    rule: "Toss a fixed number of times. Every appearance of your pattern scores a point, overlaps included, \
           and most points wins.",
    surprise: "With a fair coin HH and HT score the same on average, yet HT wins more often.",
    credit: "Litt’s puzzle; see Ekhad and Zeilberger, 2024",
    example: ["HH", "HT"],
    lengths: [1, 8],
    default_limit: Some(100),
    has_chain: false,
    shows_points: true,
    build: |_| Rc::new(Count),
    ..VARIANT
};

struct Count;

impl Rules for Count {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let appeared = game.show(at, draw.face());
        at.score(appeared);
        Step { face: Some(draw.face()), appeared, outcome: None }
    }

    fn out_of_tosses(&self, at: &Position) -> Outcome {
        Outcome::of_lead(at.lead())
    }

    fn solve<'a>(&'a self, game: &'a Game, _: Detail, work: &'a Work) -> Task<'a, Result<Shares>> {
        Box::pin(async move { Ok(solve(game, work).await) })
    }
}

/// Carries the weight of each (node, lead) forwards. A lead too large to be caught is settled early.
async fn solve(game: &Game, work: &Work) -> Shares {
    let (coin, limit) = (game.coin(), game.limit().unwrap_or(0));
    let nodes = super::scoring_graph(game);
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
                    *match lead.abs_diff(level) > left {
                        true => &mut settled[usize::from(lead < level)],
                        false => &mut next[node][lead],
                    } += weight * chance;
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
