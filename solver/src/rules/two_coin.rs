//! Each player tosses a coin of their own.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Race;
use crate::race::coin::Phase;
use crate::race::outcome::Outcome;
use crate::race::pattern::Pattern;
use crate::race::position::{Draw, Position};
use num_bigint::BigInt;

pub static SET: RuleSet =
    RuleSet { name: "two-coin", can_resume: false, lengths: 1..=8, ..VARIANT };

/// What happens when two players with their own coins finish together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The game is a tie.
    #[default]
    Draw,
    /// Both start again from nothing.
    Restart,
    /// Both keep tossing, and keep what overlaps.
    Continue,
}

pub struct TwoCoin {
    pub ties: Ties,
}

impl Referee for TwoCoin {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let Draw::Pair([first, second]) = draw else { unreachable!("only pairs are drawn") };
        let appeared = race.show_one(at, 0, first) | race.show_one(at, 1, second);
        let outcome = match (Outcome::of_finishers(appeared), self.ties) {
            (Some(Outcome::Tie), Ties::Restart) => {
                *at = Position::default();
                None
            }
            (Some(Outcome::Tie), Ties::Continue) => {
                *at = race.carried_over(*at);
                None
            }
            (outcome, Ties::Draw | Ties::Restart | Ties::Continue) => outcome,
        };
        Ruling { face: None, appeared, outcome }
    }

    fn draws(&self, race: &Race, [first, second]: [Phase; 2]) -> Vec<(Draw, BigInt)> {
        let faces = |phase| (0..).zip(race.coin.weights_in(phase));
        faces(first)
            .flat_map(|(a, x)| faces(second).map(move |(b, y)| (Draw::Pair([a, b]), x * y)))
            .collect()
    }

    fn needs_repeats(&self) -> bool {
        self.ties == Ties::Continue
    }

    fn real_faces(&self, _: &Race) -> Vec<char> {
        Vec::new()
    }

    fn clash(&self, _: &Race, _: &Pattern, _: &Pattern) -> bool {
        false
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        if *at == Position::default() { String::new() } else { race.both_starts(at) }
    }
}
