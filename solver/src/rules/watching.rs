//! Not a rule set: the tossing goes on and nobody wins, so that appearances can be counted.

use super::referee::{Referee, Ruling};
use crate::race::Race;
use crate::race::position::{Draw, Position};

/// Whether appearances of a pattern may share tosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlaps {
    /// They may, so HH appears twice in HHH.
    Counted,
    /// Matching starts afresh after each appearance.
    Skipped,
}

pub struct Watching(pub Overlaps);

impl Referee for Watching {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        if self.0 == Overlaps::Skipped && race.finishers(&at.matched) != 0 {
            at.matched = Default::default();
        }
        Ruling { face: Some(draw.face()), appeared: race.show(at, draw.face()), outcome: None }
    }

    fn needs_repeats(&self) -> bool {
        self.0 == Overlaps::Counted
    }
}
