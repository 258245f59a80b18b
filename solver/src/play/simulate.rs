//! Many games, really played, as fast as they can be.
//!
//! Games are played in stages that end at fixed counts. Within a stage each stream has a fixed quota
//! and plays its last game to the end, since dropping unfinished games would favour short ones. Pauses
//! change none of this, so a seed gives one result however the work is sliced.

use crate::fault::{Fault, Result, limits};
use crate::game::Game;
use crate::game::chain::Chain;
use crate::play::Play;
use crate::play::bytewise::Bytewise;
use crate::race::outcome::Outcome;
use crate::work::Work;
use std::sync::Arc;

/// The cost of one toss through [`Play`], in units of [`Work`].
const TOSS_COST: u64 = 100;

/// How some games ended. Made by [`Game::simulate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// By [`Outcome::slot`].
    #[doc(hidden)]
    pub counts: Vec<u64>,
    /// The counts at the end of each stage.
    #[doc(hidden)]
    pub history: Arc<Vec<Vec<u64>>>,
}

impl Simulation {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// How many of them ended this way.
    pub fn count(&self, outcome: Outcome) -> u64 {
        match outcome {
            Outcome::Win(player) if player >= self.players() => 0,
            _ => self.counts[outcome.slot(self.players())],
        }
    }

    fn players(&self) -> usize {
        self.counts.len() - 2
    }
}

#[doc(hidden)]
impl Simulation {
    /// A simulation that has reached these counts by these stages.
    pub fn at(counts: Vec<u64>, history: Vec<Vec<u64>>) -> Self {
        Self { counts, history: Arc::new(history) }
    }

    /// Plays `games` games, publishing the simulation so far as it goes.
    pub async fn run(
        game: &Game,
        games: u64,
        seed: u64,
        work: &Work,
        publish: &dyn Fn(Self),
    ) -> Result<Self> {
        if games > limits::SIMULATED_GAMES {
            return Err(Fault::TooManyGames);
        }
        let mut play = Play::try_new(game, seed)?;
        let chain = match game.limit() {
            None if game.set().has_chain => {
                work.part(Chain::new(game, Bytewise::MOST_STATES, work)).await.ok()
            }
            _ => None,
        };
        let mut bytewise = chain.and_then(|chain| Bytewise::new(&chain, seed));
        let mut so_far = Self::at(vec![0; game.players() + 2], Vec::new());
        while so_far.games() < games {
            let stage_end = (so_far.games() + so_far.games() / 12 + 1).min(games);
            if let Some(bytewise) = &mut bytewise {
                bytewise.begin(stage_end - so_far.games());
            }
            while so_far.games() < stage_end {
                let spent = match &mut bytewise {
                    Some(bytewise) => bytewise.advance(&mut so_far.counts, work.slice()),
                    None => so_far.toss_by_toss(&mut play, stage_end, work.slice()),
                };
                work.report((so_far.games() * 1000 / games) as usize, 1000);
                publish(so_far.clone());
                work.spend(spent).await;
            }
            Arc::make_mut(&mut so_far.history).push(so_far.counts.clone());
        }
        Ok(so_far)
    }

    /// Plays until so many games are over or the budget is used, and returns the work done.
    fn toss_by_toss(&mut self, play: &mut Play, until: u64, budget: u64) -> u64 {
        let players = self.players();
        let mut left = until - self.games();
        let mut spent = 0;
        while left > 0 && spent < budget {
            spent += TOSS_COST;
            if let Some(outcome) = play.toss().outcome {
                self.counts[outcome.slot(players)] += 1;
                left -= 1;
            }
        }
        spent
    }
}
