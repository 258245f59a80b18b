//! Red and black on a wheel that also has green.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, Unit, VARIANT};
use crate::numbers::stream::Stream;
use crate::race::Face;
use crate::race::Race;
use crate::race::automaton::ExtraFace;
use crate::race::coin::Phase;
use crate::race::position::{Draw, Position};
use num_bigint::BigInt;

pub static SET: RuleSet = RuleSet {
    name: "roulette",
    example: ["BRR", "BBR"],
    faces: "RB",
    any_faces: false,
    extra_face: Some('G'),
    has_coin: false,
    always_tosses: false,
    unit: Unit::Spin,
    lengths: 1..=8,
    ..VARIANT
};

const GREEN: Face = 2;

/// How many green pockets a roulette wheel has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zeros {
    /// A European wheel.
    One,
    /// An American wheel.
    #[default]
    Two,
}

/// What a green spin does to the patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Green {
    /// It matches nothing, so both players start again.
    #[default]
    Breaks,
    /// It matches either colour.
    Wild,
    /// It is passed over.
    Skip,
}

/// The colour of each pocket, in order round the wheel: red 0, black 1, green 2.
pub fn wheel(zeros: Zeros) -> Vec<Face> {
    let half = [0, 1].repeat(9);
    let second_zero: &[Face] = if zeros == Zeros::Two { &[GREEN] } else { &[] };
    [&[GREEN], &half[..], second_zero, &half].concat()
}

pub struct Roulette {
    pub wheel: Vec<Face>,
    pub green: Green,
}

impl Referee for Roulette {
    /// A wild green lets several starts of a pattern stand at once, so each player keeps a bit for
    /// each.
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let Draw::Pocket(pocket) = draw else { unreachable!("only pockets are drawn") };
        let colour = self.wheel[pocket as usize];
        if colour != GREEN || self.green != Green::Skip {
            let wild = colour == GREEN && self.green == Green::Wild;
            for player in 0..race.players() {
                if !race.pattern(player).is_plain() {
                    race.show_one(at, player, colour);
                    continue;
                }
                let wanted = race.pattern(player).iter().rev();
                let fits =
                    wanted.fold(0, |bits, &face| bits << 1 | u16::from(wild || face == colour));
                let starts = (at.memory.starts[player] << 1 | 1) & fits;
                at.memory.starts[player] = starts;
                at.matched[player] = (u16::BITS - starts.leading_zeros()) as u16;
            }
        }
        Ruling::racing(colour, race.finishers(&at.matched))
    }

    fn extra_face(&self) -> Option<ExtraFace> {
        Some(match self.green {
            Green::Wild => ExtraFace::MatchesAnything,
            Green::Breaks | Green::Skip => ExtraFace::MatchesNothing,
        })
    }

    fn passing_over(&self, _: &Position, draw: Draw) -> u16 {
        let is_green = matches!(draw, Draw::Pocket(pocket) if self.wheel[pocket as usize] == GREEN);
        if is_green && self.green == Green::Skip { 0b11 } else { 0 }
    }

    fn draws(&self, _: &Race, _: [Phase; 2]) -> Vec<(Draw, BigInt)> {
        (0..self.wheel.len() as u8).map(|pocket| (Draw::Pocket(pocket), 1.into())).collect()
    }

    fn draw_showing(&self, _: &Race, _: &Position, face: Face, _: &mut Stream) -> Option<Draw> {
        self.wheel
            .iter()
            .position(|&colour| colour == face)
            .map(|pocket| Draw::Pocket(pocket as u8))
    }

    fn label(&self, race: &Race, at: &Position) -> String {
        if self.green == Green::Wild && *at != Position::default() {
            race.both_starts(at)
        } else {
            race.longest_start(at)
        }
    }
}
