//! The first pattern to appear twice wins.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Race;
use crate::race::outcome::Outcome;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet =
    RuleSet { name: "second-occurrence", lengths: 1..=8, shows_points: true, ..VARIANT };

pub struct SecondOccurrence;

impl Referee for SecondOccurrence {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let appeared = race.show(at, draw.face());
        at.score(appeared, 1);
        let twice = u16::from(at.points[0] == 2) | u16::from(at.points[1] == 2) << 1;
        Ruling { face: Some(draw.face()), appeared, outcome: Outcome::of_finishers(twice) }
    }

    fn needs_repeats(&self) -> bool {
        true
    }

    fn lump(&self, race: &Race, at: Position) -> Position {
        race.carried_over(at)
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        format!("{} {}–{}", race.longest_start(at), at.points[0], at.points[1]).trim().to_owned()
    }
}
