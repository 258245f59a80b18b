//! The best reply: the pattern of player 1's length that gains most at even stakes.

use crate::fault::{Fault, Result, limits};
use crate::game::Game;
use crate::numbers::exact::Fraction;
use crate::race::Face;
use crate::race::pattern::Pattern;
use crate::solve::odds::{Detail, Odds};
use crate::work::Work;

/// A pattern for one more player, and the odds once they have joined.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub pattern: Pattern,
    pub odds: Odds,
    /// The replier's gain at even stakes.
    pub edge: Fraction,
}

impl Reply {
    pub(crate) fn new(pattern: Pattern, odds: Odds) -> Self {
        Self { pattern, edge: odds.edge(odds.wins.len() - 1), odds }
    }

    pub(crate) fn beats(&self, other: &Self) -> bool {
        self.odds.is_more(&self.edge, &other.edge)
    }
}

/// The first of the best.
pub(crate) fn first_best(replies: impl IntoIterator<Item = Reply>) -> Option<Reply> {
    replies.into_iter().reduce(|best, next| if next.beats(&best) { next } else { best })
}

pub async fn best(game: &Game, work: &Work) -> Result<Pattern> {
    let opening = game.pattern(0);
    // Guibas and Odlyzko: on a fair coin or die, the best reply leads into the opening.
    let candidates = match game.is_plain_race() && game.players() == 1 && game.coin().is_fair() {
        true => (0..game.coin().faces().len()).map(|face| opening.led_by(face as Face)).collect(),
        false => candidates(game)?,
    };
    let best = first_best(solve_each(game, candidates, work).await?);
    best.map(|reply| reply.pattern).ok_or(Fault::NoReplyLeft)
}

/// Every reply, best first.
pub async fn ranked(game: &Game, work: &Work) -> Result<Vec<Reply>> {
    let mut ranked: Vec<Reply> = Vec::new();
    for reply in solve_each(game, candidates(game)?, work).await? {
        ranked.insert(ranked.partition_point(|earlier| !reply.beats(earlier)), reply);
        work.spend(20_000).await;
    }
    Ok(ranked)
}

pub(crate) fn candidates(game: &Game) -> Result<Vec<Pattern>> {
    game.check_searchable()?;
    game.all_patterns(game.pattern(0).len(), limits::CANDIDATES).ok_or(Fault::TooManyReplies)
}

pub(crate) async fn solve_each(
    game: &Game,
    candidates: Vec<Pattern>,
    work: &Work,
) -> Result<Vec<Reply>> {
    let count = candidates.len();
    let taken = game.patterns();
    let mut replies = Vec::new();
    for (index, pattern) in candidates.into_iter().enumerate() {
        work.report(index, count);
        if taken.iter().any(|own| *own == pattern || game.clash(own, &pattern)) {
            continue;
        }
        let joined = match game.joined_by(pattern.clone()) {
            Err(Fault::AlreadyOver { .. } | Fault::CannotHaveComeUp { .. }) => continue,
            joined => joined?,
        };
        replies.push(Reply::new(pattern, work.part(joined.solve(Detail::Quick, work)).await?));
        work.spend(10_000).await;
    }
    Ok(replies)
}
