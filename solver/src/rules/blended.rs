//! Each player asks for a face, and the coin decides only when they differ.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, Unit, VARIANT};
use crate::numbers::stream::Stream;
use crate::race::Face;
use crate::race::Race;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet {
    name: "blended",
    always_tosses: false,
    takes_expressions: false,
    unit: Unit::Turn,
    ..VARIANT
};

pub struct Blended;

impl Referee for Blended {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let asked = race.wanted(at, 0);
        let face = if asked == race.wanted(at, 1) { asked } else { draw.face() };
        Ruling::racing(face, race.show(at, face))
    }

    fn draw_showing(&self, race: &Race, at: &Position, face: Face, _: &mut Stream) -> Option<Draw> {
        let asked = [0, 1].map(|player| race.wanted(at, player));
        (asked[0] != asked[1] || asked[0] == face).then_some(Draw::Face(face))
    }
}
