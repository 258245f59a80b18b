use super::{Draw, Position, RuleSet, Rules, Step, VARIANT, wait_alone};
use crate::fault::error::Result;
use crate::game::Game;
use crate::numbers::stream::Stream;
use crate::race::pattern::{Face, Pattern};
use crate::solve::odds::{Detail, Length, Outcome, Shares};
use crate::solve::ranks;
use crate::work::{Task, Work};
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "order",
    title: "Ups and downs",
    rule: "Draw random numbers. The pattern 132 appears when the last three run lowest, highest, middle.",
    surprise: "The whole past matters, not just the last few draws, and the chances are in general irrational.",
    credit: "Elizalde and Lin, arXiv:2404.06585",
    example: ["123", "213"],
    faces: "1234",
    any_faces: false,
    has_coin: false,
    step: "draw",
    action: "Draw",
    lengths: [2, 4],
    has_chain: false,
    build: |_| Rc::new(Order),
    ..VARIANT
};

struct Order;

/// Whether the last of these numbers stand in the order of these ranks.
fn ends_like(numbers: &[u64], ranks: &[Face]) -> bool {
    let last = &numbers[numbers.len().saturating_sub(ranks.len())..];
    let agrees = |i: usize| (0..i).all(|j| (last[j] < last[i]) == (ranks[j] < ranks[i]));
    last.len() == ranks.len() && (1..ranks.len()).all(agrees)
}

/// How the game ends if these are the last numbers drawn.
pub(crate) fn outcome(game: &Game, numbers: &[u64]) -> Option<Outcome> {
    let finished = |player| u16::from(ends_like(numbers, game.pattern(player))) << player;
    Outcome::of_finishers((0..game.players()).map(finished).sum())
}

impl Rules for Order {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let Draw::Number(number) = draw else { unreachable!("only numbers are drawn") };
        let [_, a, b, c] = at.memory;
        at.memory = [a, b, c, number];
        for player in 0..game.players() {
            let fits = |&length: &usize| ends_like(&at.memory, &game.pattern(player)[..length]);
            at.matched[player] =
                (1..=at.matched[player] as usize + 1).rfind(fits).unwrap_or(0) as u16;
        }
        let appeared = game.finishers(&at.matched);
        Step { face: None, appeared, outcome: Outcome::of_finishers(appeared) }
    }

    fn deal(&self, _: &Position, stream: &mut Stream) -> Option<Draw> {
        Some(Draw::Number(stream.word()))
    }

    fn real_faces(&self, _: &Game) -> Vec<char> {
        Vec::new()
    }

    fn solve<'a>(
        &'a self,
        game: &'a Game,
        detail: Detail,
        work: &'a Work,
    ) -> Task<'a, Result<Shares>> {
        Box::pin(async move { Ok(ranks::solve(game, detail, work).await) })
    }

    fn wait<'a>(
        &'a self,
        game: &'a Game,
        player: usize,
        work: &'a Work,
    ) -> Task<'a, Option<Length>> {
        Box::pin(wait_alone(game, player, work))
    }

    fn fault(&self, pattern: &Pattern) -> Option<&'static str> {
        let is_order = (0..pattern.len() as Face).all(|rank| pattern.contains(&rank));
        (!is_order).then_some("is not an order. Use each number from 1 up once, as in 132.")
    }

    fn patterns(&self, _: &Game, length: usize, most: usize) -> Option<Vec<Pattern>> {
        let all =
            (0..length.pow(length as u32)).map(|number| Pattern::numbered(number, length, length));
        let orders: Vec<_> = all.filter(|pattern| self.fault(pattern).is_none()).collect();
        (orders.len() <= most).then_some(orders)
    }
}
