use super::{Draw, Position, RuleSet, Rules, Step, VARIANT};
use crate::fault::error::Result;
use crate::fault::limits;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::solve::conway;
use crate::solve::odds::{Detail, Shares};
use crate::work::{Task, Work};

pub static SET: RuleSet = RuleSet {
    name: "classic",
    title: "The classic race",
    rule: "Toss until one player’s pattern comes up. The first to appear wins.",
    surprise: "Every triple is as likely as any other, yet each one is beaten by another.",
    credit: "Walter Penney, 1969",
    example: ["HTT", "HHT"],
    players: [1, limits::PLAYERS],
    lengths: [1, limits::TOSSES],
    is_plain_race: true,
    ..VARIANT
};

pub struct Classic;

impl Rules for Classic {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        Step::racing(draw.face(), game.show(at, draw.face()))
    }

    fn solve<'a>(
        &'a self,
        game: &'a Game,
        detail: Detail,
        work: &'a Work,
    ) -> Task<'a, Result<Shares>> {
        match game.limit() {
            None => Box::pin(async move { Ok(conway::solve(game, detail, work).await) }),
            Some(_) => Box::pin(Chain::solve_game(game, detail, work)),
        }
    }
}
