//! A pattern that appears ends the game only with some chance.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, VARIANT};
use crate::numbers::exact::Fraction;
use crate::numbers::stream::{Stream, Urn};
use crate::race::Face;
use crate::race::Race;
use crate::race::coin::Phase;
use crate::race::outcome::Outcome;
use crate::race::position::{Draw, Position};
use num_bigint::BigInt;

pub static SET: RuleSet = RuleSet { name: "leaky", example: ["HTH", "HHT"], ..VARIANT };

pub struct Leaky {
    /// The weight of each set of players who would stop the race. Each is decided apart.
    stops: [BigInt; 4],
}

impl Leaky {
    pub fn new(chance: &Fraction) -> Self {
        let stop = chance.numer();
        let go = &(chance.denom() - stop);
        Self { stops: [go * go, stop * go, go * stop, stop * stop] }
    }
}

impl Referee for Leaky {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let Draw::Stopping(face, stops) = draw else { unreachable!("only these are drawn") };
        let appeared = race.show(at, face);
        Ruling { face: Some(face), appeared, outcome: Outcome::of_finishers(appeared & stops) }
    }

    fn draws(&self, race: &Race, [phase, _]: [Phase; 2]) -> Vec<(Draw, BigInt)> {
        let with_stops = |(face, weight)| {
            (0..)
                .zip(&self.stops)
                .map(move |(stops, odds)| (Draw::Stopping(face, stops), odds * weight))
        };
        (0..).zip(race.coin.weights_in(phase)).flat_map(with_stops).collect()
    }

    fn draw_showing(
        &self,
        _: &Race,
        _: &Position,
        face: Face,
        stream: &mut Stream,
    ) -> Option<Draw> {
        Some(Draw::Stopping(face, Urn::new(self.stops.iter()).pick(stream) as u16))
    }

    fn needs_repeats(&self) -> bool {
        true
    }

    /// The game is still on, so nothing has stopped it.
    fn draw_made(&self, _: &Race, _: &Position, face: Face) -> Option<Draw> {
        Some(Draw::Stopping(face, 0))
    }

    fn lump(&self, race: &Race, at: Position) -> Position {
        race.carried_over(at)
    }
}
