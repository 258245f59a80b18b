//! Patterns in the order of random numbers.

use super::referee::{Referee, Ruling};
use super::set::{RuleSet, Unit, VARIANT};
use crate::fault::{Fault, Result};
use crate::numbers::stream::Stream;
use crate::race::Face;
use crate::race::Race;
use crate::race::outcome::Outcome;
use crate::race::pattern::Pattern;
use crate::race::position::{Draw, Position};

pub static SET: RuleSet = RuleSet {
    name: "order",
    example: ["123", "213"],
    faces: "1234",
    any_faces: false,
    has_coin: false,
    always_tosses: false,
    takes_expressions: false,
    can_resume: false,
    unit: Unit::Draw,
    lengths: 2..=4,
    has_chain: false,
    ..VARIANT
};

pub struct Order;

fn is_order(pattern: &Pattern) -> bool {
    (0..pattern.len() as Face).all(|rank| pattern.contains(&rank))
}

/// Whether the last of these numbers stand in the order of these ranks.
fn ends_like(numbers: &[u64], ranks: &[Face]) -> bool {
    let last = &numbers[numbers.len().saturating_sub(ranks.len())..];
    let agrees = |i: usize| (0..i).all(|j| (last[j] < last[i]) == (ranks[j] < ranks[i]));
    last.len() == ranks.len() && (1..ranks.len()).all(agrees)
}

/// How the game ends if these are the last numbers drawn.
pub(crate) fn outcome(race: &Race, numbers: &[u64]) -> Option<Outcome> {
    let finished = |player| u16::from(ends_like(numbers, race.pattern(player))) << player;
    Outcome::of_finishers((0..race.players()).map(finished).sum())
}

impl Referee for Order {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling {
        let Draw::Number(number) = draw else { unreachable!("only numbers are drawn") };
        let [_, a, b, c] = at.memory.numbers;
        at.memory.numbers = [a, b, c, number];
        for player in 0..race.players() {
            let fits =
                |&length: &usize| ends_like(&at.memory.numbers, &race.pattern(player)[..length]);
            at.matched[player] =
                (1..=at.matched[player] as usize + 1).rfind(fits).unwrap_or(0) as u16;
        }
        let appeared = race.finishers(&at.matched);
        Ruling { face: None, appeared, outcome: Outcome::of_finishers(appeared) }
    }

    fn deal(&self, _: &Position, stream: &mut Stream) -> Option<Draw> {
        Some(Draw::Number(stream.word()))
    }

    fn real_faces(&self, _: &Race) -> Vec<char> {
        Vec::new()
    }

    fn check(&self, race: &Race, pattern: &Pattern) -> Result<()> {
        if !is_order(pattern) {
            return Err(Fault::NotAnOrder { pattern: race.coin.spell(pattern) });
        }
        Ok(())
    }

    fn patterns(&self, _: &Race, length: usize, most: usize) -> Option<Vec<Pattern>> {
        let all =
            (0..length.pow(length as u32)).map(|number| Pattern::numbered(number, length, length));
        let orders: Vec<_> = all.filter(is_order).collect();
        (orders.len() <= most).then_some(orders)
    }
}
