//! The answers to a game, and the choice of road to them.

pub mod bias;
mod cards;
mod chain;
pub mod conway;
mod count;
pub mod formula;
pub mod odds;
mod ranks;
pub mod reply;
mod rows;
pub mod table;
pub mod timeline;
#[cfg(test)]
mod two_roads;

use crate::fault::Result;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::rules::Rules;
use crate::work::Work;
use odds::{Detail, Length, Odds, Shares};

#[doc(hidden)]
impl Game {
    pub async fn solve(&self, detail: Detail, work: &Work) -> Result<Odds> {
        Ok(self.shares(detail, work).await?.reduce(work).await)
    }

    /// The usual odds. Where they are bounds that tighten slowly, each draft is published on the way.
    pub async fn solve_in_drafts(&self, work: &Work, publish: &dyn Fn(Odds)) -> Result<Odds> {
        let shares = match self.rules() {
            Rules::Order => ranks::solve(self, Detail::Usual, work, Some(publish)).await,
            _ => self.shares(Detail::Usual, work).await?,
        };
        Ok(shares.reduce(work).await)
    }

    /// The mean wait for one player's pattern on its own, where that means something.
    pub async fn solve_wait(&self, player: usize, work: &Work) -> Option<Length> {
        work.spend(2000 * self.pattern(player).len() as u64).await;
        match self.rules() {
            Rules::Cards(_) | Rules::NoFlippancy => None,
            Rules::Roulette { .. } | Rules::Orbit(_) | Rules::Order => {
                Some(work.part(self.alone(player).solve(Detail::Usual, work)).await.ok()?.length)
            }
            _ => Some(conway::wait(self.coin(), self.pattern(player))),
        }
    }

    pub(crate) async fn shares(&self, detail: Detail, work: &Work) -> Result<Shares> {
        Ok(match *self.rules() {
            Rules::Classic if self.limit().is_none() => conway::solve(self, detail, work).await,
            Rules::Cards(scoring) => cards::solve(self, scoring, work).await,
            Rules::Count => count::solve(self, work).await,
            Rules::Order => ranks::solve(self, detail, work, None).await,
            _ => Chain::solve_game(self, detail, work).await?,
        })
    }
}
