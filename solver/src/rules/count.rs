//! Every appearance within a fixed number of tosses scores a point.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Race;
use crate::race::outcome::Outcome;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet {
    name: "count",
    example: ["HH", "HT"],
    lengths: 1..=8,
    default_limit: Some(100),
    has_chain: false,
    shows_points: true,
    ..VARIANT
};

pub struct Count;

impl Referee for Count {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let appeared = race.show(at, draw.face());
        at.score(appeared, 1);
        Ruling { face: Some(draw.face()), appeared, outcome: None }
    }

    fn needs_repeats(&self) -> bool {
        true
    }

    fn out_of_tosses(&self, at: &Position) -> Outcome {
        Outcome::of_lead(at.lead())
    }
}
