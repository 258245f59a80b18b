//! An expression as a table of states, so that following it takes one look-up a toss.

use crate::fault::{Fault, Result, limits};
use crate::numbers::IndexSet;
use crate::race::Face;
use crate::race::expression::Expression;
use crate::race::places::{Faces, Places};

/// What a toss that is none of the coin's faces does to a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExtraFace {
    MatchesNothing,
    MatchesAnything,
}

/// State 0 is the start, and the states are numbered outwards from it.
#[derive(Debug)]
pub(crate) struct Automaton {
    states: Vec<State>,
}

#[derive(Debug)]
struct State {
    /// By face.
    next: Vec<u16>,
    is_complete: bool,
    /// The state and face before this one, on a shortest way from the start.
    came_from: (u16, Face),
}

/// A table is made as a pattern is typed, with no pause, so the making must be brief.
const MOST_STEPS: usize = 6_000_000;

impl Automaton {
    pub fn new(
        expression: &Expression,
        faces: usize,
        extra_face: Option<ExtraFace>,
    ) -> Result<Self> {
        let extra_toss = extra_face.map(|extra_face| match extra_face {
            ExtraFace::MatchesNothing => 0,
            ExtraFace::MatchesAnything => Faces::MAX,
        });
        let tosses: Vec<_> = (0..faces).map(|face| 1 << face).chain(extra_toss).collect();
        let mut steps = 0;
        let mut part = |part| Self::of_runs(&Places::new(part, faces), &tosses, &mut steps);
        match expression {
            Expression::Each(parts) => {
                Self::of_each(&parts.iter().map(part).collect::<Result<Vec<_>>>()?)
            }
            Expression::Count(counted, times) => part(counted)?.counting(*times as u32),
            Expression::Face(_)
            | Expression::Any
            | Expression::Then(_)
            | Expression::Either(_)
            | Expression::Repeat(..)
            | Expression::Run(..) => part(expression),
        }
    }

    /// A state is the set of places that are waiting.
    fn of_runs(places: &Places, tosses: &[Faces], steps: &mut usize) -> Result<Self> {
        let step = |waiting: &[u32], face: Face, steps: &mut usize| {
            places.after(waiting, tosses[usize::from(face)], steps)
        };
        let is_complete = |waiting: &[u32]| waiting.first() == Some(&Places::END);
        Self::explore(Vec::new(), tosses.len(), step, is_complete, steps)
    }

    /// A state is the state of each part, or a mark that the part has appeared.
    fn of_each(parts: &[Self]) -> Result<Self> {
        const APPEARED: u32 = u32::MAX;
        let is_complete = |states: &[u32]| states.iter().all(|&state| state == APPEARED);
        let step = |states: &[u32], face, steps: &mut usize| {
            *steps += parts.len();
            let follow = |(part, &state): (&Self, &u32)| {
                if state == APPEARED {
                    return APPEARED;
                }
                let next = part.next(state as u16, face);
                if part.is_complete(next) { APPEARED } else { u32::from(next) }
            };
            parts.iter().zip(states).map(follow).collect()
        };
        Self::explore(vec![0; parts.len()], parts[0].faces(), step, is_complete, &mut 0)
    }

    /// A state is one of this table's, and the appearances so far.
    fn counting(&self, times: u32) -> Result<Self> {
        let step = |state: &[u32], face, _: &mut usize| {
            let next = self.next(state[0] as u16, face);
            vec![next.into(), times.min(state[1] + u32::from(self.is_complete(next)))]
        };
        Self::explore(vec![0, 0], self.faces(), step, |state| state[1] == times, &mut 0)
    }

    /// Finds every state that `start` leads to. `step` takes a state's description and a face to
    /// the next description, and counts the steps that takes.
    fn explore(
        start: Vec<u32>,
        faces: usize,
        step: impl Fn(&[u32], Face, &mut usize) -> Vec<u32>,
        is_complete: impl Fn(&[u32]) -> bool,
        steps: &mut usize,
    ) -> Result<Self> {
        let mut found = IndexSet::from_iter([start]);
        let mut came_from = vec![(0, 0)];
        let mut states = Vec::new();
        while let Some(from) = found.get_index(states.len()).cloned() {
            let mut next = Vec::new();
            for face in 0..faces as Face {
                let (number, is_new) = found.insert_full(step(&from, face, steps));
                next.push(number as u16);
                if is_new {
                    came_from.push((states.len() as u16, face));
                }
                *steps += 20;
                if found.len() > limits::POSITIONS {
                    return Err(Fault::ChainTooLarge { most: limits::NODES });
                }
                if *steps > MOST_STEPS {
                    return Err(Fault::TooTangled);
                }
            }
            states.push(State {
                next,
                is_complete: is_complete(&from),
                came_from: came_from[states.len()],
            });
        }
        Ok(Self { states })
    }

    fn faces(&self) -> usize {
        self.states[0].next.len()
    }

    pub fn next(&self, state: u16, face: Face) -> u16 {
        self.states[usize::from(state)].next[usize::from(face)]
    }

    pub fn is_complete(&self, state: u16) -> bool {
        self.states[usize::from(state)].is_complete
    }

    /// The fewest tosses that lead from the start to this state.
    pub fn way_to(&self, mut state: u16) -> Vec<Face> {
        let mut way = Vec::new();
        while state != 0 {
            let (before, face) = self.states[usize::from(state)].came_from;
            way.push(face);
            state = before;
        }
        way.reverse();
        way
    }

    /// For each toss of the quickest finishes from this state, a bit for each face that it can be.
    pub fn ways_on(&self, state: u16, faces: usize) -> Vec<Faces> {
        let moves = |state: u16| (0..faces as Face).map(move |face| (face, self.next(state, face)));
        let mut distances = vec![usize::MAX; self.states.len()];
        distances[usize::from(state)] = 0;
        let mut layers = vec![vec![state]];
        while let Some(last) = layers.last()
            && !last.iter().any(|&state| self.is_complete(state))
        {
            let mut layer = Vec::new();
            for (_, next) in last.iter().flat_map(|&state| moves(state)) {
                if distances[usize::from(next)] == usize::MAX {
                    distances[usize::from(next)] = layers.len();
                    layer.push(next);
                }
            }
            layers.push(layer);
        }
        // Back from the finish, through the states that lead to it.
        let mut leads: Vec<_> = self.states.iter().map(|state| state.is_complete).collect();
        let mut ways = vec![0; layers.len() - 1];
        for (toss, way) in ways.iter_mut().enumerate().rev() {
            for &state in &layers[toss] {
                for (face, next) in moves(state) {
                    if distances[usize::from(next)] == toss + 1 && leads[usize::from(next)] {
                        leads[usize::from(state)] = true;
                        *way |= 1 << face;
                    }
                }
            }
        }
        ways
    }
}
