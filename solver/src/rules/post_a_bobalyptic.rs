//! After player 2's pattern there is one more toss, on which player 1 can tie.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Race;
use crate::race::outcome::Outcome;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet { name: "post-a-bobalyptic", even_handed: false, ..VARIANT };

pub struct PostABobalyptic;

impl Referee for PostABobalyptic {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let face = draw.face();
        if at.memory.is_last_toss {
            let appeared = race.show_one(at, 0, face);
            let outcome = if appeared == 0 { Outcome::Win(1) } else { Outcome::Tie };
            return Ruling { face: Some(face), appeared, outcome: Some(outcome) };
        }
        let mut ruling = Ruling::racing(face, race.show(at, face));
        if ruling.outcome == Some(Outcome::Win(1)) {
            at.memory.is_last_toss = true;
            ruling.outcome = None;
        }
        ruling
    }

    fn passing_over(&self, at: &Position, _: Draw) -> u16 {
        u16::from(at.memory.is_last_toss) << 1
    }
}
