//! Seeded play, toss by toss.

mod bytewise;
pub mod sample;
pub mod simulate;

use crate::fault::error::{Result, invalid};
use crate::fault::limits;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::numbers::stream::{Stream, Urn};
use crate::race::pattern::Face;
use crate::rules::{Draw, Position};
use crate::solve::odds::Outcome;
use crate::work::finish;
use num_traits::Zero;
use std::rc::Rc;

/// Consecutive games from one seed. A seed gives the same tosses on every device and in every release.
///
/// ```
/// use penney::{Coin, Game, Outcome, Play};
///
/// let mut play = Play::new(&Game::new(Coin::fair("HT")?, &["HTT", "HHT"])?, 1)?;
/// let outcome = std::iter::repeat_with(|| play.toss()).find_map(|toss| toss.outcome);
/// assert!(matches!(outcome, Some(Outcome::Win(_))));
/// # Ok::<(), penney::Error>(())
/// ```
#[derive(Clone)]
pub struct Play {
    setting: Rc<Setting>,
    stream: Stream,
    at: Position,
    tossed: usize,
    /// The nodes passed since the game lost all hope of ending, each with the toss that reached it.
    hopeless: Vec<(usize, usize)>,
}

struct Setting {
    game: Game,
    draws: Vec<Draw>,
    urn: Urn,
    /// Kept only if it has nodes that cannot finish.
    chain: Option<Chain>,
}

/// One step of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Toss {
    /// The face that came up, by its index, under rules where a step is one face.
    pub face: Option<Face>,
    /// How the game ended, if this toss ended it. The next toss then starts a new game.
    pub outcome: Option<Outcome>,
    #[doc(hidden)]
    pub draw: Draw,
    /// A bit for each player whose pattern appeared.
    #[doc(hidden)]
    pub appeared: u16,
    #[doc(hidden)]
    pub position: Position,
    /// In an endless game, how many of the last tosses form the loop.
    #[doc(hidden)]
    pub looped: Option<usize>,
}

impl Play {
    /// Fails if the rules need another player.
    pub fn new(game: &Game, seed: u64) -> Result<Self> {
        game.check_players()?;
        let draws = game.rules.draws(game);
        let always_ends = game.limit().is_some()
            || game.set().is_plain_race && !draws.iter().any(|draw| draw.1.is_zero());
        let most = if game.set().is_plain_race { Chain::LARGEST } else { limits::NODES };
        let chain =
            (!always_ends).then(|| finish(async |work| Chain::new(game, most, work).await).ok());
        let setting = Setting {
            game: game.clone(),
            urn: Urn::new(draws.iter().map(|draw| &draw.1)),
            draws: draws.iter().map(|draw| draw.0).collect(),
            chain: chain.flatten().filter(|chain| chain.can_finish.contains(&false)),
        };
        let (stream, at) = (Stream::new(seed), Position::default());
        Ok(Self { setting: Rc::new(setting), stream, at, tossed: 0, hopeless: Vec::new() })
    }

    /// Takes the next step. An endless game is given up, with no winner, once it has gone round a loop.
    pub fn toss(&mut self) -> Toss {
        let Setting { game, draws, urn, .. } = &*self.setting;
        let dealt = game.rules.deal(&self.at, &mut self.stream);
        let draw = dealt.unwrap_or_else(|| draws[urn.pick(&mut self.stream)]);
        self.take(draw, true)
    }

    /// Takes a step with a real toss, given by its index among [`Game::real_faces`].
    #[doc(hidden)]
    pub fn enter(&mut self, face: Face) -> Result<Toss> {
        let game = &self.setting.game;
        let Some(&letter) = game.real_faces().get(face as usize) else {
            return invalid("These rules have no such toss.");
        };
        match game.rules.draw_showing(game, &self.at, face, &mut self.stream) {
            Some(draw) => Ok(self.take(draw, false)),
            None => invalid(format!(
                "Under these rules {letter} cannot come up as {} {} of this game. Check the ones before it.",
                game.set().step,
                self.tossed + 1
            )),
        }
    }

    fn take(&mut self, draw: Draw, by_chance: bool) -> Toss {
        let Setting { game, chain, .. } = &*self.setting;
        let step = game.rules.step(game, &mut self.at, draw);
        self.tossed += 1;
        let (mut outcome, mut looped) = (step.outcome, None);
        if outcome.is_none() && Some(self.tossed) == game.limit() {
            outcome = Some(game.rules.out_of_tosses(&self.at));
        }
        if let (None, true, Some(chain)) = (outcome, by_chance, chain)
            && let Some(state) =
                chain.state_of(game, self.at).filter(|&state| !chain.can_finish[state])
        {
            looped =
                self.hopeless.iter().find(|seen| seen.0 == state).map(|seen| self.tossed - seen.1);
            outcome = looped.map(|_| Outcome::NoWinner);
            self.hopeless.push((state, self.tossed));
        }
        let toss = Toss {
            face: step.face,
            outcome,
            draw,
            appeared: step.appeared,
            position: self.at,
            looped,
        };
        if outcome.is_some() {
            (self.at, self.tossed) = (Position::default(), 0);
            self.hopeless.clear();
        }
        toss
    }
}
