use super::{Draw, Key, Position, RuleSet, Rules, Setting, Step, VARIANT};
use crate::game::Game;
use crate::race::pattern::Pattern;
use crate::solve::odds::Outcome;
use num_bigint::BigInt;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "two-coin",
    title: "Two coins",
    rule: "Each player tosses a coin of their own, in step. You may both have the same pattern.",
    surprise: "With nothing shared there is no ambush, and a good opening makes the game fair.",
    keys: &[Key {
        name: "ties",
        label: "On finishing together",
        default: "draw",
        choices: &[("draw", "a tie"), ("restart", "start again"), ("continue", "keep tossing")],
    }],
    lengths: [1, 8],
    build: |settings| Rc::new(TwoCoin { ties: settings[0].clone() }),
    ..VARIANT
};

struct TwoCoin {
    ties: Setting,
}

impl Rules for TwoCoin {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let Draw::Pair([first, second]) = draw else { unreachable!("only pairs are drawn") };
        let appeared = game.show_one(at, 0, first) | game.show_one(at, 1, second);
        let mut outcome = Outcome::of_finishers(appeared);
        if outcome == Some(Outcome::Tie) && !self.ties.is("draw") {
            outcome = None;
            *at =
                if self.ties.is("restart") { Position::default() } else { game.carried_over(*at) };
        }
        Step { face: None, appeared, outcome }
    }

    fn draws(&self, game: &Game) -> Vec<(Draw, BigInt)> {
        let faces = || (0..).zip(&game.coin().weights);
        faces().flat_map(|(a, x)| faces().map(move |(b, y)| (Draw::Pair([a, b]), x * y))).collect()
    }

    fn real_faces(&self, _: &Game) -> Vec<char> {
        Vec::new()
    }

    fn clash(&self, _: &Game, _: &Pattern, _: &Pattern) -> bool {
        false
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        if *at == Position::default() { String::new() } else { super::both_starts(game, at) }
    }
}
