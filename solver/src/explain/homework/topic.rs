//! One kind of question, and the games that are hard enough for it and no harder.

use crate::explain::graph::{Graph, Nodes};
use crate::fault::{Refusal, Result};
use crate::game::Game;
use crate::numbers::IndexSet;
use crate::numbers::exact::{Fraction, ratio};
use crate::race::coin::Coin;
use crate::race::pattern::Pattern;
use crate::rules::Rules;
use crate::solve::conway::Overlap;
use crate::work::Work;
use num_traits::ToPrimitive;
use std::ops::RangeInclusive;

/// A lone player's topic asks for the wait. Any other asks for player 2's chance.
#[derive(Clone)]
pub struct Topic {
    pub players: usize,
    /// Of every pattern.
    pub length: usize,
    /// The chances of heads, as top and bottom.
    pub coins: &'static [(u8, u8)],
    /// In the equations: one for each start of a pattern, the empty one included.
    pub unknowns: usize,
    /// The largest among the unknowns' values.
    pub denominator: RangeInclusive<u64>,
}

impl Topic {
    pub async fn pool(&self, work: &Work) -> Result<Vec<Game>, Refusal> {
        let mut lineups = self.lineups();
        lineups.retain(|patterns| unknowns(patterns) == self.unknowns);
        let mut pool = Vec::new();
        for (done, patterns) in lineups.iter().enumerate() {
            work.report(done, lineups.len());
            for &(top, bottom) in self.coins {
                let coin = Coin::try_biased("HT", &ratio(top, bottom))?;
                let game = Game::try_of_patterns(Rules::Classic, coin, patterns.clone())?;
                let values = work.part(values(&game, work)).await?;
                if self.has_denominator_of(&values) && !guesses(&game).contains(&values[0]) {
                    pool.push(game);
                }
                work.spend(100_000).await;
            }
        }
        Ok(pool)
    }

    /// Every choice of different patterns. Player 2's two rivals come in one order only.
    fn lineups(&self) -> Vec<Vec<Pattern>> {
        let patterns = || (0..1 << self.length).map(|n| Pattern::numbered(n, self.length, 2));
        let mut lineups = vec![Vec::new()];
        for _ in 0..self.players {
            let joined = |lineup: &Vec<Pattern>| {
                let others = patterns().filter(|pattern| !lineup.contains(pattern));
                others.map(|other| [&lineup[..], &[other]].concat()).collect::<Vec<_>>()
            };
            lineups = lineups.iter().flat_map(joined).collect();
        }
        lineups.retain(|lineup| lineup.get(2).is_none_or(|third| lineup[0] < *third));
        lineups
    }

    fn has_denominator_of(&self, values: &[Fraction]) -> bool {
        let largest = values.iter().map(Fraction::denom).max().and_then(ToPrimitive::to_u64);
        largest.is_some_and(|largest| self.denominator.contains(&largest))
    }
}

fn unknowns(patterns: &[Pattern]) -> usize {
    let starts = patterns.iter().flat_map(|run| (0..run.len()).map(|length| &run[..length]));
    starts.collect::<IndexSet<_>>().len()
}

/// What the unknowns come to, beginning with the answer.
async fn values(game: &Game, work: &Work) -> Result<Vec<Fraction>, Refusal> {
    if !game.is_a_wait() {
        let graph = Graph::new(game, Nodes::Matched, work).await?;
        return Ok(graph.nodes.into_iter().filter_map(|node| node.chance).collect());
    }
    // After x, the wait for a pattern A is A*A − x*A.
    let pattern = game.pattern(0);
    let overlap = |length: usize| {
        let start = Pattern::run(pattern[..length].into());
        Overlap::new(game.coin(), &start, pattern).map(|it| it.sum).ok_or(Refusal::FaceNeverComes)
    };
    let wait = overlap(pattern.len())?;
    let later = (1..pattern.len()).map(|length| Ok(&wait - overlap(length)?));
    [Ok(wait.clone())].into_iter().chain(later).collect()
}

/// The answers that a student might write with no working, and must not be right.
fn guesses(game: &Game) -> Vec<Fraction> {
    let coin = game.coin();
    if game.is_a_wait() {
        vec![game.pattern(0).iter().map(|&face| coin.chance(face.into()).recip()).product()]
    } else {
        vec![ratio(1, game.players()), coin.chance(0), coin.chance(1)]
    }
}
