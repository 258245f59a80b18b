//! No coin: the players take turns to write the face that they want.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, Unit, VARIANT};
use crate::race::Race;
use crate::race::coin::Phase;
use crate::race::position::{Draw, Position};
use num_bigint::BigInt;

pub static SET: RuleSet = RuleSet {
    name: "no-flippancy",
    has_coin: false,
    always_tosses: false,
    takes_expressions: false,
    can_resume: false,
    unit: Unit::Turn,
    even_handed: false,
    lengths: 1..=20,
    ..VARIANT
};

pub struct NoFlippancy;

impl Referee for NoFlippancy {
    fn step(&self, race: &Race, at: &mut Position, _: Draw) -> Ruling {
        let face = race.wanted(at, at.memory.turn.into());
        at.memory.turn ^= 1;
        Ruling::racing(face, race.show(at, face))
    }

    fn draws(&self, _: &Race, _: [Phase; 2]) -> Vec<(Draw, BigInt)> {
        vec![(Draw::Nothing, 1.into())]
    }

    fn real_faces(&self, _: &Race) -> Vec<char> {
        Vec::new()
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        if *at == Position::default() {
            return String::new();
        }
        format!("{} ▸{}", race.longest_start(at), at.memory.turn + 1).trim().to_owned()
    }
}
