//! Play on a chain's table, for any coin: the same tosses as [`Play`] makes, without the
//! bookkeeping.

use crate::game::Game;
use crate::game::chain::Chain;
use crate::game::machine::Target;
use crate::play::Play;
use crate::race::outcome::Outcome;

pub(super) struct Walker {
    chain: Chain,
    /// By state: whether player 1's pattern has just appeared.
    hits: Vec<bool>,
    limit: Option<usize>,
    state: usize,
    tossed: usize,
}

impl Walker {
    /// `None` if a game can be endless, which only [`Play`] knows how to give up.
    pub fn new(game: &Game, chain: Chain) -> Option<Self> {
        let hits =
            chain.positions.iter().map(|at| game.race.finishers(&at.matched) & 1 == 1).collect();
        let always_ends = game.limit().is_some() || chain.machine.always_ends();
        always_ends.then_some(Self { chain, hits, limit: game.limit(), state: 0, tossed: 0 })
    }

    /// Whether the toss is a hit, and how it ends the game.
    pub fn toss(&mut self, play: &mut Play) -> (bool, Option<Outcome>) {
        let draw = play.pick(self.chain.positions[self.state].phases);
        self.tossed += 1;
        let (hit, outcome) = match self.chain.targets[self.state][draw] {
            Target::End(outcome) => (false, Some(outcome)),
            Target::State(next) => {
                self.state = next;
                (self.hits[next], (Some(self.tossed) == self.limit).then_some(Outcome::NoWinner))
            }
        };
        if outcome.is_some() {
            self.state = 0;
            self.tossed = 0;
        }
        (hit, outcome)
    }
}
