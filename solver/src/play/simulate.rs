//! Many games, really played, as fast as they can be.
//!
//! Games are played in stages that end at fixed counts. Within a stage each stream has a fixed quota
//! and plays its last game to the end, since dropping unfinished games would favour short ones. Pauses
//! change none of this, so a seed gives one result however the work is sliced.

use crate::fault::error::{Error, Result, grouped};
use crate::fault::limits;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::play::Play;
use crate::play::bytewise::Bytewise;
use crate::work::Work;
use std::rc::Rc;

/// Games played so far, by [`crate::Outcome::slot`].
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    pub counts: Vec<u64>,
    /// The counts at the end of each stage.
    pub history: Rc<Vec<Vec<u64>>>,
}

impl Simulation {
    /// Plays `games` games, publishing the simulation so far as it goes.
    pub async fn run(game: &Game, seed: u64, games: u64, work: &Work) -> Result<Self> {
        Self::check(games)?;
        let mut play = Play::new(game, seed)?;
        let chain = match game.limit() {
            None => work.part(Chain::new(game, Bytewise::MOST_STATES, work)).await.ok(),
            Some(_) => None,
        };
        let mut bytewise = chain.and_then(|chain| Bytewise::new(&chain, seed));
        let mut so_far = Self { counts: vec![0; game.players() + 2], history: Rc::default() };
        while so_far.games() < games {
            let stage_end = (so_far.games() + so_far.games() / 12 + 1).min(games);
            if let Some(bytewise) = &mut bytewise {
                bytewise.begin(stage_end - so_far.games());
            }
            while so_far.games() < stage_end {
                let spent = match &mut bytewise {
                    Some(bytewise) => bytewise.advance(&mut so_far.counts),
                    None => so_far.toss_by_toss(&mut play, stage_end),
                };
                work.report((so_far.games() * 1000 / games) as usize, 1000);
                work.publish(so_far.clone());
                work.spend(spent).await;
            }
            Rc::make_mut(&mut so_far.history).push(so_far.counts.clone());
        }
        Ok(so_far)
    }

    pub fn check(games: u64) -> Result<()> {
        if games <= limits::SIMULATED_GAMES {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "The limit is {} simulated games.",
            grouped(limits::SIMULATED_GAMES)
        )))
    }

    pub fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    fn toss_by_toss(&mut self, play: &mut Play, until: u64) -> u64 {
        let (players, mut left, mut tosses) = (self.counts.len() - 2, until - self.games(), 0);
        while left > 0 && tosses < 2000 {
            tosses += 1;
            if let Some(outcome) = play.toss().outcome {
                self.counts[outcome.slot(players)] += 1;
                left -= 1;
            }
        }
        tosses * 100
    }
}
