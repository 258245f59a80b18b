use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::game::Game;
use crate::solve::odds::Outcome;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "post-a-bobalyptic",
    title: "One last toss",
    rule: "When player 2’s pattern comes first there is one more toss. If that completes player 1’s, it is a tie.",
    surprise: "The usual reply wins by arriving one toss early, so with a fair coin this rule takes away half its wins.",
    even_handed: false,
    build: |_| Rc::new(LastToss),
    ..VARIANT
};

struct LastToss;

impl Rules for LastToss {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let face = draw.face();
        if at.points[1] == 1 {
            let appeared = game.show_one(at, 0, face);
            let outcome = if appeared == 0 { Outcome::Win(1) } else { Outcome::Tie };
            return Step { face: Some(face), appeared, outcome: Some(outcome) };
        }
        let mut step = Step::racing(face, game.show(at, face));
        if step.outcome == Some(Outcome::Win(1)) {
            (at.points[1], step.outcome) = (1, None);
        }
        step
    }
}
