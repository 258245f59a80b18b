//! The hustler's rule of thumb, held against the true best replies.

use crate::fault::{Refusal, Result};
use crate::game::Game;
use crate::race::pattern::Pattern;
use crate::solve::reply::{self, Reply};
use crate::solve::table::Table;
use crate::work::Work;

/// How the rule's reply to one opening fares.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleOfThumb {
    Best(Reply),
    Beaten {
        by_rule: Reply,
        best: Box<Reply>,
    },
    /// The game's rules refuse this reply.
    NotAllowed(Pattern),
}

impl RuleOfThumb {
    pub const LONGEST: usize = 10;

    pub fn applies_to(game: &Game) -> bool {
        game.pattern(0).is_plain()
            && game.coin().faces().len() == 2
            && (2..=Self::LONGEST).contains(&game.pattern(0).len())
    }

    pub async fn judge(game: &Game, work: &Work) -> Result<Self, Refusal> {
        if !Self::applies_to(game) {
            return Err(Refusal::NoHustlersRule);
        }
        let pattern = game.pattern(0).hustled();
        let replies = reply::ranked(&game.opening(), work).await?;
        let is_by_rule =
            |reply: &&Reply| reply.pattern == pattern || game.clash(&reply.pattern, &pattern);
        let Some(by_rule) = replies.iter().find(is_by_rule) else {
            return Ok(Self::NotAllowed(pattern));
        };
        let by_rule = Reply { pattern, ..by_rule.clone() };
        let best = &replies[0];
        Ok(if best.beats(&by_rule) {
            Self::Beaten { by_rule, best: Box::new(best.clone()) }
        } else {
            Self::Best(by_rule)
        })
    }

    /// Whether the rule finds a best reply to this opening of a table.
    pub fn is_best(table: &Table, opening: usize) -> bool {
        let pattern = &table.patterns()[opening];
        table.game().coin().faces().len() == 2
            && (2..=Self::LONGEST).contains(&pattern.len())
            && table.is_best_reply(opening, &pattern.hustled())
    }
}
