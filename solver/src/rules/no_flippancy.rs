use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::game::Game;
use crate::solve::odds::Length;
use crate::work::{Task, Work};
use num_bigint::BigInt;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "no-flippancy",
    title: "No coin at all",
    rule: "Player 1 first, you take turns to write the face that takes your own pattern one step further. \
           The first pattern to appear wins.",
    surprise: "Nothing is left to chance, and still some games never end.",
    has_coin: false,
    step: "turn",
    action: "Next turn",
    even_handed: false,
    lengths: [1, 20],
    build: |_| Rc::new(NoFlippancy),
    ..VARIANT
};

struct NoFlippancy;

impl Rules for NoFlippancy {
    fn step(&self, game: &Game, at: &mut Position, _: Draw) -> Step {
        let face = game.wanted(at, at.memory[0] as usize);
        at.memory[0] ^= 1;
        Step::racing(face, game.show(at, face))
    }

    fn draws(&self, _: &Game) -> Vec<(Draw, BigInt)> {
        vec![(Draw::Nothing, 1.into())]
    }

    fn real_faces(&self, _: &Game) -> Vec<char> {
        Vec::new()
    }

    fn wait<'a>(&'a self, _: &'a Game, _: usize, _: &'a Work) -> Task<'a, Option<Length>> {
        Box::pin(async { None })
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        match *at == Position::default() {
            true => String::new(),
            false => format!("{} ▸{}", game.longest_start(at), at.memory[0] + 1).trim().to_owned(),
        }
    }
}
