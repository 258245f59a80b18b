//! The first toss counts for player 1 only.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Race;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet { name: "head-start", even_handed: false, ..VARIANT };

pub struct HeadStart;

impl Referee for HeadStart {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let face = draw.face();
        let begun = std::mem::replace(&mut at.memory.has_begun, true);
        Ruling::racing(face, if begun { race.show(at, face) } else { race.show_one(at, 0, face) })
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        if at.memory.has_begun { race.both_starts(at) } else { String::new() }
    }
}
