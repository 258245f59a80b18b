//! A game as a finite Markov chain, found by trying every draw everywhere.

use crate::fault::{Fault, Result, limits};
use crate::game::Game;
use crate::race::outcome::Outcome;
use crate::race::position::{Draw, Position};
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    State(usize),
    End(Outcome),
}

pub(crate) struct Chain {
    pub players: usize,
    /// State 0 is the start.
    pub positions: Vec<Position>,
    states: HashMap<Position, usize>,
    pub draws: Vec<(Draw, BigInt)>,
    pub total: BigInt,
    /// Where each draw leads from each state, even a draw of chance 0.
    pub targets: Vec<Vec<Target>>,
    /// The same with the draws that share a target merged, and those of chance 0 left out.
    pub moves: Vec<Vec<(Target, BigInt)>>,
    pub can_finish: Vec<bool>,
}

impl Chain {
    /// Enough for the longest patterns allowed.
    pub const LARGEST: usize = limits::TOSSES + 1;

    /// Only for rules that declare a chain.
    pub async fn new(game: &Game, most: usize, work: &Work) -> Result<Self> {
        let draws = game.draws();
        let start = Position::default();
        let mut chain = Self {
            players: game.players(),
            positions: vec![start],
            states: HashMap::from([(start, 0)]),
            total: draws.iter().map(|(_, weight)| weight).sum(),
            draws,
            targets: Vec::new(),
            moves: Vec::new(),
            can_finish: Vec::new(),
        };
        while chain.targets.len() < chain.positions.len() {
            if chain.positions.len() > most {
                return Err(Fault::ChainTooLarge { most });
            }
            chain.explore_next(game);
            work.spend(chain.draws.len() as u64 * (200 + 40 * game.players() as u64)).await;
        }
        chain.can_finish = chain.reaching(|target| matches!(target, Target::End(_)));
        Ok(chain)
    }

    fn explore_next(&mut self, game: &Game) {
        let from = self.positions[self.targets.len()];
        let mut targets = Vec::new();
        let mut moves: Vec<(Target, BigInt)> = Vec::new();
        for (draw, weight) in &self.draws {
            let mut at = from;
            let target = match game.step(&mut at, *draw).outcome {
                Some(outcome) => Target::End(outcome),
                None => {
                    let at = game.lump(at);
                    Target::State(*self.states.entry(at).or_insert_with(|| {
                        self.positions.push(at);
                        self.positions.len() - 1
                    }))
                }
            };
            targets.push(target);
            match moves.iter_mut().find(|(known, _)| *known == target) {
                Some((_, total)) => *total += weight,
                None if weight.is_zero() => {}
                None => moves.push((target, weight.clone())),
            }
        }
        self.targets.push(targets);
        self.moves.push(moves);
    }

    /// Which states have some path to a `goal`.
    fn reaching(&self, goal: impl Fn(Target) -> bool) -> Vec<bool> {
        let mut reaches = vec![false; self.moves.len()];
        let mut changed = true;
        while std::mem::take(&mut changed) {
            // States are numbered outwards from the start, so one backward pass does nearly all.
            for (state, moves) in self.moves.iter().enumerate().rev() {
                let leads = |&(target, _): &(Target, BigInt)| {
                    goal(target) || matches!(target, Target::State(next) if reaches[next])
                };
                if !reaches[state] && moves.iter().any(leads) {
                    reaches[state] = true;
                    changed = true;
                }
            }
        }
        reaches
    }

    pub fn state_of(&self, game: &Game, at: Position) -> Option<usize> {
        self.states.get(&game.lump(at)).copied()
    }

    /// A move into a state that cannot finish settles the game as surely as an end does.
    pub fn settled(&self, target: Target) -> Target {
        match target {
            Target::State(state) if !self.can_finish[state] => Target::End(Outcome::NoWinner),
            _ => target,
        }
    }
}
