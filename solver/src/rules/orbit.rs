//! A pattern stands for all its relabellings.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::race::Face;
use crate::race::Race;
use crate::race::pattern::Pattern;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet {
    name: "orbit",
    example: ["AAB", "ABB"],
    faces: "ABC",
    takes_expressions: false,
    lengths: 1..=8,
    ..VARIANT
};

/// Which relabellings of the faces count as the same pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relabelling {
    /// Any swap of faces.
    #[default]
    Symmetric,
    /// Only shifts round the ring of faces.
    Cyclic,
}

pub struct Orbit {
    pub cyclic: bool,
}

impl Orbit {
    /// Whether some relabelling turns one run of tosses into the other.
    fn alike(&self, race: &Race, first: &[Face], second: &[Face]) -> bool {
        let faces = race.coin.faces().len() as Face;
        let shift = |index: usize| (first[index] + faces - second[index]) % faces;
        let repeats_alike = |index: usize| {
            (0..index).all(|i| (first[i] == first[index]) == (second[i] == second[index]))
        };
        first.len() == second.len()
            && (1..first.len())
                .all(|i| if self.cyclic { shift(i) == shift(0) } else { repeats_alike(i) })
    }
}

/// The last tosses that still matter to someone.
fn recent(race: &Race, at: &Position) -> Vec<Face> {
    at.memory.recent[..at.matched[race.furthest(at)] as usize].to_vec()
}

fn remember(at: &mut Position, tosses: &[Face]) {
    at.memory.recent = Default::default();
    at.memory.recent[..tosses.len()].copy_from_slice(tosses);
}

impl Referee for Orbit {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let mut tosses = recent(race, at);
        tosses.push(draw.face());
        let last = |length: usize| &tosses[tosses.len() - length..];
        for player in 0..race.players() {
            let pattern = race.pattern(player);
            let fits = |&length: &usize| self.alike(race, last(length), &pattern[..length]);
            at.matched[player] =
                (1..=at.matched[player] as usize + 1).rfind(fits).unwrap_or(0) as u16;
        }
        remember(at, last(at.matched[race.furthest(at)] as usize));
        Ruling::racing(draw.face(), race.finishers(&at.matched))
    }

    /// With equal weights, relabelled tosses have the same future as the pattern's own start.
    fn lump(&self, race: &Race, mut at: Position) -> Position {
        if race.coin.is_fair() {
            let leader = race.furthest(&at);
            let start = &race.pattern(leader)[..at.matched[leader] as usize];
            remember(&mut at, start);
        }
        at
    }

    fn clash(&self, race: &Race, first: &Pattern, second: &Pattern) -> bool {
        self.alike(race, first, second)
    }

    fn patterns(&self, race: &Race, length: usize, most: usize) -> Option<Vec<Pattern>> {
        // The first member of each orbit starts with the first face, and under any swap brings in
        // new faces in order.
        let faces = race.coin.faces().len() as Face;
        let choices = |start: &[Face]| match start.iter().max() {
            None => 1,
            Some(_) if self.cyclic => faces,
            Some(highest) => faces.min(highest + 2),
        };
        let mut starts = vec![Vec::new()];
        for _ in 0..length {
            starts = starts.iter().flat_map(|start| extended(start, choices(start))).collect();
            if starts.len() > most {
                return None;
            }
        }
        Some(starts.into_iter().map(Pattern::run).collect())
    }

    fn stands_for(&self, race: &Race, pattern: &Pattern, most: usize) -> Vec<Pattern> {
        let mut starts = vec![Vec::new()];
        for length in 1..=pattern.len() {
            let longer =
                starts.iter().flat_map(|start| extended(start, race.coin.faces().len() as Face));
            starts =
                longer.filter(|run| self.alike(race, run, &pattern[..length])).take(most).collect();
        }
        starts.into_iter().map(Pattern::run).collect()
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        race.coin.spell(&recent(race, at))
    }
}

fn extended(start: &[Face], faces: Face) -> impl Iterator<Item = Vec<Face>> + use<'_> {
    (0..faces).map(move |face| [start, &[face]].concat())
}
