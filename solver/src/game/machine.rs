//! States and weighted moves, with the patterns, coin and rules compiled away.

use crate::numbers::sparse::Sparse;
use crate::race::outcome::Outcome;
use num_bigint::BigInt;
use num_traits::Zero;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    State(usize),
    End(Outcome),
}

/// The moves from one state: each target once, and none of weight 0.
pub(crate) type Moves = Vec<(Target, BigInt)>;

pub(crate) fn add_move(moves: &mut Moves, target: Target, weight: &BigInt) {
    match moves.iter_mut().find(|(known, _)| *known == target) {
        Some((_, total)) => *total += weight,
        None if weight.is_zero() => {}
        None => moves.push((target, weight.clone())),
    }
}

/// State 0 is the start.
pub(crate) struct Machine {
    pub players: usize,
    /// The weight of all the moves from any one state.
    pub total: BigInt,
    pub moves: Vec<Moves>,
    /// For each state, the fewest tosses in which a game there can end.
    pub distances: Vec<Option<usize>>,
}

impl Machine {
    pub fn new(players: usize, total: BigInt, moves: Vec<Moves>) -> Self {
        let mut machine = Self { players, total, distances: vec![None; moves.len()], moves };
        let sources = machine.sources();
        let can_end = |&state: &usize| {
            machine.moves[state].iter().any(|(to, _)| matches!(to, Target::End(_)))
        };
        let mut queue: VecDeque<_> =
            (0..machine.size()).filter(can_end).map(|state| (state, 1)).collect();
        while let Some((state, distance)) = queue.pop_front() {
            if machine.distances[state].is_none() {
                machine.distances[state] = Some(distance);
                queue.extend(sources[state].iter().map(|&source| (source, distance + 1)));
            }
        }
        machine
    }

    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub fn can_finish(&self, state: usize) -> bool {
        self.distances[state].is_some()
    }

    /// Whether every game ends sooner or later.
    pub fn always_ends(&self) -> bool {
        !self.distances.contains(&None)
    }

    /// A move into a state that cannot finish settles the game as surely as an end does.
    pub fn settled(&self, target: Target) -> Target {
        match target {
            Target::State(state) if !self.can_finish(state) => Target::End(Outcome::NoWinner),
            Target::State(_) | Target::End(_) => target,
        }
    }

    /// For each state, those with a move to it.
    pub fn sources(&self) -> Vec<Vec<usize>> {
        let into = self.matrix(|_| true).transposed();
        into.rows.iter().map(|row| row.iter().map(|(source, _)| *source).collect()).collect()
    }

    /// The weights of the moves into some of the states.
    pub fn matrix(&self, into: impl Fn(usize) -> bool) -> Sparse {
        self.matrix_to(self.size(), |target| match target {
            Target::State(state) => into(state).then_some(state),
            Target::End(_) => None,
        })
    }

    /// The weights of all the moves. After the states comes a place for each [`Outcome::slot`],
    /// which keeps the games that have ended that way, and then so many `spare` places.
    pub fn matrix_with_ends(&self, spare: usize) -> Sparse {
        let ends = self.size()..self.size() + self.players + 2;
        let mut matrix = self.matrix_to(ends.end + spare, |target| match target {
            Target::State(state) => Some(state),
            Target::End(outcome) => Some(self.size() + outcome.slot(self.players)),
        });
        for end in ends {
            matrix.add(end, end, self.total.clone());
        }
        matrix
    }

    fn matrix_to(&self, size: usize, column: impl Fn(Target) -> Option<usize>) -> Sparse {
        let mut matrix = Sparse::empty(size);
        for (from, moves) in self.moves.iter().enumerate() {
            for (target, weight) in moves {
                if let Some(to) = column(*target) {
                    matrix.add(from, to, weight.clone());
                }
            }
        }
        matrix
    }
}
