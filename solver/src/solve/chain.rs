//! The general road: a chain's equations, solved by elimination.

use crate::fault::{Result, limits};
use crate::game::Game;
use crate::game::chain::{Chain, Target};
use crate::numbers::exact::{Fraction, reduced};
use crate::numbers::linear::{self, Matrix, Solution, dot};
use crate::race::outcome::Outcome;
use crate::solve::odds::{Detail, Shares};
use crate::solve::timeline;
use crate::work::Work;
use num_bigint::BigInt;
use num_traits::Zero;

impl Chain {
    pub async fn solve_game(game: &Game, detail: Detail, work: &Work) -> Result<Shares> {
        match game.limit() {
            Some(limit) => {
                let chain = Self::new(game, Self::LARGEST, work).await?;
                Ok(timeline::solve(&chain, limit, work).await)
            }
            None => Ok(Self::new(game, limits::NODES, work).await?.solve(detail, work).await),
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
            moves
                .filter(|(target, _)| *target == Target::End(outcome))
                .map(|(_, weight)| weight)
                .sum()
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
