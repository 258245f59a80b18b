use super::{Draw, Key, Position, RuleSet, Rules, Setting, Step, VARIANT, wait_alone};
use crate::game::Game;
use crate::numbers::stream::Stream;
use crate::race::pattern::Face;
use crate::solve::odds::Length;
use crate::work::{Task, Work};
use num_bigint::BigInt;
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "roulette",
    title: "Roulette",
    rule: "Spin for red or black, 18 pockets each. The first pattern to come up wins.",
    surprise: "Green can shift the odds a little, but the second player keeps the edge.",
    credit: "Studied by Vallin; the three readings of green are ours",
    example: ["BRR", "BBR"],
    faces: "RB",
    any_faces: false,
    has_coin: false,
    keys: &[
        Key { name: "zeros", label: "Zeros", default: "2", choices: &[("1", "one"), ("2", "two")] },
        Key {
            name: "green",
            label: "Green",
            default: "breaks",
            choices: &[("breaks", "breaks a run"), ("wild", "is wild"), ("skip", "is skipped")],
        },
    ],
    step: "spin",
    action: "Spin",
    lengths: [1, 8],
    build: |settings| Rc::new(Roulette { wheel: wheel(&settings[0]), green: settings[1].clone() }),
    ..VARIANT
};

const GREEN: Face = 2;

/// The colour of each pocket, in order round the wheel: red 0, black 1, green 2.
pub fn wheel(zeros: &Setting) -> Vec<Face> {
    let half = [0, 1].repeat(9);
    let second_zero: &[Face] = if zeros.is("2") { &[GREEN] } else { &[] };
    [&[GREEN], &half[..], second_zero, &half].concat()
}

struct Roulette {
    wheel: Vec<Face>,
    green: Setting,
}

impl Rules for Roulette {
    /// A wild green lets several starts of a pattern stand at once, so each player keeps a bit for each.
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let Draw::Pocket(pocket) = draw else { unreachable!("only pockets are drawn") };
        let colour = self.wheel[pocket as usize];
        if colour != GREEN || !self.green.is("skip") {
            let wild = colour == GREEN && self.green.is("wild");
            for player in 0..game.players() {
                let wanted = game.pattern(player).iter().rev();
                let fits =
                    wanted.fold(0, |bits, &face| bits << 1 | u64::from(wild || face == colour));
                at.memory[player] = (at.memory[player] << 1 | 1) & fits;
                at.matched[player] = (u64::BITS - at.memory[player].leading_zeros()) as u16;
            }
        }
        Step::racing(colour, game.finishers(&at.matched))
    }

    fn draws(&self, _: &Game) -> Vec<(Draw, BigInt)> {
        (0..self.wheel.len() as u8).map(|pocket| (Draw::Pocket(pocket), 1.into())).collect()
    }

    fn real_faces(&self, _: &Game) -> Vec<char> {
        vec!['R', 'B', 'G']
    }

    fn draw_showing(&self, _: &Game, _: &Position, face: Face, _: &mut Stream) -> Option<Draw> {
        self.wheel
            .iter()
            .position(|&colour| colour == face)
            .map(|pocket| Draw::Pocket(pocket as u8))
    }

    fn wait<'a>(
        &'a self,
        game: &'a Game,
        player: usize,
        work: &'a Work,
    ) -> Task<'a, Option<Length>> {
        Box::pin(wait_alone(game, player, work))
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        match self.green.is("wild") && *at != Position::default() {
            true => super::both_starts(game, at),
            false => game.longest_start(at),
        }
    }
}
