use super::{Draw, Key, Position, RuleSet, Rules, Setting, Step, VARIANT};
use crate::game::Game;
use crate::numbers::stream::{Stream, Urn};
use crate::race::pattern::Face;
use crate::solve::odds::Outcome;
use num_bigint::BigInt;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "leaky",
    title: "Leaky finish",
    rule: "Each time a pattern appears it has only a chance of ending the game. \
           Otherwise play goes on, with no reset.",
    surprise: "With a fair coin, a rarer stop makes a fairer game, since equally long patterns appear equally often.",
    credit: "Our reading of Baldi and Bagnoli, arXiv:2005.12403",
    example: ["HTH", "HHT"],
    keys: &[Key { name: "stop", label: "Chance of stopping", default: "1/2", choices: &[] }],
    build: |settings| {
        let Setting::Chance(stop) = &settings[0] else { unreachable!("stop is a chance") };
        let (stop, go) = (stop.numer(), &(stop.denom() - stop.numer()));
        Rc::new(Leaky { stops: [go * go, stop * go, go * stop, stop * stop] })
    },
    ..VARIANT
};

struct Leaky {
    /// The weight of each set of players who would stop the game. Each is decided apart.
    stops: [BigInt; 4],
}

impl Rules for Leaky {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let Draw::Stopping(face, stops) = draw else { unreachable!("only these are drawn") };
        let appeared = game.show(at, face);
        Step { face: Some(face), appeared, outcome: Outcome::of_finishers(appeared & stops) }
    }

    fn draws(&self, game: &Game) -> Vec<(Draw, BigInt)> {
        let with_stops = |(face, weight)| {
            (0..)
                .zip(&self.stops)
                .map(move |(stops, odds)| (Draw::Stopping(face, stops), odds * weight))
        };
        (0..).zip(&game.coin().weights).flat_map(with_stops).collect()
    }

    fn draw_showing(
        &self,
        _: &Game,
        _: &Position,
        face: Face,
        stream: &mut Stream,
    ) -> Option<Draw> {
        Some(Draw::Stopping(face, Urn::new(self.stops.iter()).pick(stream) as u16))
    }

    fn lump(&self, game: &Game, at: Position) -> Position {
        game.carried_over(at)
    }
}
