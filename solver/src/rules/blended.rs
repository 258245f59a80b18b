use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::game::Game;
use crate::numbers::stream::Stream;
use crate::race::pattern::Face;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "blended",
    title: "Agree or toss",
    rule: "Each player asks for the face that takes their pattern one step further. \
           If you agree it is written down; if not, the coin decides.",
    surprise: "Asking for the same face as your rival can walk you straight into their pattern.",
    step: "turn",
    build: |_| Rc::new(Blended),
    ..VARIANT
};

struct Blended;

impl Rules for Blended {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let asked = game.wanted(at, 0);
        let face = if asked == game.wanted(at, 1) { asked } else { draw.face() };
        Step::racing(face, game.show(at, face))
    }

    fn draw_showing(&self, game: &Game, at: &Position, face: Face, _: &mut Stream) -> Option<Draw> {
        let asked = [0, 1].map(|player| game.wanted(at, player));
        (asked[0] != asked[1] || asked[0] == face).then_some(Draw::Face(face))
    }
}
