use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::game::Game;
use crate::solve::odds::Outcome;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "second-occurrence",
    title: "Second occurrence",
    rule: "The first pattern to appear twice wins. Overlaps count, and nothing resets.",
    surprise: "A pattern that overlaps itself is slow to come once, but quick to come again.",
    lengths: [1, 8],
    shows_points: true,
    build: |_| Rc::new(SecondOccurrence),
    ..VARIANT
};

struct SecondOccurrence;

impl Rules for SecondOccurrence {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let appeared = game.show(at, draw.face());
        at.score(appeared);
        let twice = u16::from(at.points[0] == 2) | u16::from(at.points[1] == 2) << 1;
        Step { face: Some(draw.face()), appeared, outcome: Outcome::of_finishers(twice) }
    }

    fn lump(&self, game: &Game, at: Position) -> Position {
        game.carried_over(at)
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        format!("{} {}–{}", game.longest_start(at), at.points[0], at.points[1]).trim().to_owned()
    }
}
