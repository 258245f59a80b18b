//! The general road: a game as a finite Markov chain, found by trying every draw everywhere.

use crate::fault::error::{Error, Result};
use crate::fault::limits;
use crate::game::Game;
use crate::numbers::exact::{Fraction, reduced};
use crate::numbers::linear::{self, Matrix, Solution, dot};
use crate::rules::{Draw, Position};
use crate::solve::odds::{Detail, Outcome, Shares};
use crate::solve::timeline;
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

    pub async fn solve_game(game: &Game, detail: Detail, work: &Work) -> Result<Shares> {
        match game.limit() {
            Some(limit) => {
                let chain = Self::new(game, Self::LARGEST, work).await?;
                Ok(timeline::solve(&chain, limit, work).await)
            }
            None => Ok(Self::new(game, limits::NODES, work).await?.solve(detail, work).await),
        }
    }

    pub async fn new(game: &Game, most: usize, work: &Work) -> Result<Self> {
        if !game.set().has_chain {
            return Err(Error::Invalid("These rules are not a walk on a small graph.".into()));
        }
        let draws = game.rules.draws(game);
        let start = Position::default();
        let mut chain = Self {
            players: game.players(),
            positions: vec![start],
            states: HashMap::from([(start, 0)]),
            total: draws.iter().map(|draw| &draw.1).sum(),
            draws,
            targets: Vec::new(),
            moves: Vec::new(),
            can_finish: Vec::new(),
        };
        while chain.targets.len() < chain.positions.len() {
            if chain.positions.len() > most {
                return Err(Error::TooLarge(format!(
                    "The limit is {most} nodes in this graph, and this game has more. \
                     Use shorter patterns or fewer faces."
                )));
            }
            chain.explore_next(game);
            work.spend(chain.draws.len() as u64 * (200 + 40 * game.players() as u64)).await;
        }
        chain.can_finish = chain.reaching(|target| matches!(target, Target::End(_)));
        Ok(chain)
    }

    fn explore_next(&mut self, game: &Game) {
        let from = self.positions[self.targets.len()];
        let (mut targets, mut moves) = (Vec::new(), Vec::<(Target, BigInt)>::new());
        for (draw, weight) in &self.draws {
            let mut at = from;
            let target = match game.rules.step(game, &mut at, *draw).outcome {
                Some(outcome) => Target::End(outcome),
                None => {
                    let at = game.rules.lump(game, at);
                    Target::State(*self.states.entry(at).or_insert_with(|| {
                        self.positions.push(at);
                        self.positions.len() - 1
                    }))
                }
            };
            targets.push(target);
            match moves.iter_mut().find(|known| known.0 == target) {
                Some(known) => known.1 += weight,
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
                    (reaches[state], changed) = (true, true);
                }
            }
        }
        reaches
    }

    pub fn state_of(&self, game: &Game, at: Position) -> Option<usize> {
        self.states.get(&game.rules.lump(game, at)).copied()
    }

    /// A move into a state that cannot finish settles the game as surely as an end does.
    pub fn settled(&self, target: Target) -> Target {
        match target {
            Target::State(state) if !self.can_finish[state] => Target::End(Outcome::NoWinner),
            _ => target,
        }
    }

    /// total × (I − Q), with a last column to fill. Q holds the moves between states that can finish.
    fn equations(&self, transposed: bool) -> Matrix {
        let size = self.moves.len();
        let mut rows = vec![vec![BigInt::zero(); size + 1]; size];
        for (from, moves) in self.moves.iter().enumerate() {
            rows[from][from] += &self.total;
            for (target, weight) in moves {
                if let Target::State(to) = self.settled(*target) {
                    let (row, column) = if transposed { (to, from) } else { (from, to) };
                    rows[row][column] -= weight;
                }
            }
        }
        rows
    }

    /// From each state, the mean total of a `reward` earned on each visit, over `total`.
    async fn earned(&self, reward: impl Fn(usize) -> BigInt, work: &Work) -> Solution {
        let mut rows = self.equations(false);
        for (state, row) in rows.iter_mut().enumerate() {
            row[self.moves.len()] = reward(state);
        }
        solve_from_the_end(rows, work).await
    }

    /// The chance of an outcome from each state.
    pub async fn chances(&self, outcome: Outcome, work: &Work) -> Vec<Fraction> {
        let ending = |state: usize| {
            let moves = self.moves[state].iter();
            moves.filter(|step| step.0 == Target::End(outcome)).map(|step| &step.1).sum()
        };
        let chances = self.earned(ending, work).await;
        chances.numerators.iter().map(|top| reduced(top, &chances.denominator)).collect()
    }

    /// One system gives the mean number of visits to each state, and every answer is a sum of those.
    pub async fn solve(&self, detail: Detail, work: &Work) -> Shares {
        let mut rows = self.equations(true);
        rows[0][self.moves.len()] = 1.into();
        let visits = solve_from_the_end(rows, work).await;
        let mut shares = Shares::empty(self.players, visits.denominator);
        for (moves, visits) in self.moves.iter().zip(&visits.numerators) {
            for (target, weight) in moves {
                if let Target::End(outcome) = self.settled(*target) {
                    shares.add(outcome, &(visits * weight));
                }
            }
        }
        if shares.ends[Outcome::NoWinner.slot(self.players)].is_zero() {
            let tosses = visits.numerators.iter().sum::<BigInt>() * &self.total;
            if detail == Detail::WithVariance {
                // Summing the tosses still to come over every visit gives E[T(T+1)/2].
                let to_come = self.earned(|_| self.total.clone(), work).await;
                let pairs = dot(&visits.numerators, &to_come.numerators) * &self.total;
                let top = pairs * 2 - &tosses * &to_come.denominator;
                shares.square = Some((top, &shares.total * to_come.denominator));
            }
            shares.tosses = Some(tosses);
        }
        shares
    }
}

/// States far from the start have few moves into them, so eliminating them first keeps rows sparse.
async fn solve_from_the_end(mut rows: Matrix, work: &Work) -> Solution {
    let size = rows.len();
    rows.reverse();
    rows.iter_mut().for_each(|row| row[..size].reverse());
    let mut solution = linear::solve(rows, work).await;
    solution.numerators.reverse();
    solution
}
