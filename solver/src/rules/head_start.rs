use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::game::Game;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "head-start",
    title: "Head start",
    rule: "The first toss counts for player 1 only. After it, the race is as usual.",
    surprise: "A whole toss of advantage is still not enough to make the bet fair.",
    even_handed: false,
    build: |_| Rc::new(HeadStart),
    ..VARIANT
};

struct HeadStart;

impl Rules for HeadStart {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let face = draw.face();
        let begun = std::mem::replace(&mut at.memory[0], 1) == 1;
        Step::racing(face, if begun { game.show(at, face) } else { game.show_one(at, 0, face) })
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        if at.memory[0] == 0 { String::new() } else { super::both_starts(game, at) }
    }
}
