//! Seeded play, toss by toss.

mod bytewise;
pub mod sample;
pub mod simulate;

use crate::fault::{Refusal, Result, limits};
use crate::game::Game;
use crate::game::chain::Chain;
use crate::numbers::stream::{Stream, Urn};
use crate::race::outcome::Outcome;
use crate::race::pattern::Face;
use crate::race::position::{Draw, Position};
use crate::work::finish;
use num_traits::Zero;
use std::sync::Arc;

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
    apparatus: Arc<Apparatus>,
    stream: Stream,
    at: Position,
    tossed: usize,
    /// The nodes passed since the game lost all hope of ending, each with the toss that reached it.
    hopeless: Vec<(usize, usize)>,
}

/// What does not change from toss to toss.
struct Apparatus {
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
    /// At roulette green is 2, which the game's coin spells as `G`.
    pub face: Option<Face>,
    /// How the game ended, if this toss ended it. The next toss then starts a new game.
    pub outcome: Option<Outcome>,
    #[doc(hidden)]
    pub draw: Draw,
    /// A bit for each player whose pattern appeared.
    #[doc(hidden)]
    pub appeared: u16,
    /// A bit for each player whose pattern took no notice of this toss.
    passed_over: u16,
    #[doc(hidden)]
    pub position: Position,
    /// In an endless game, how many of the last tosses form the loop.
    #[doc(hidden)]
    pub looped: Option<usize>,
}

impl Toss {
    #[doc(hidden)]
    pub fn has_appeared(&self, player: usize) -> bool {
        self.appeared & (1 << player) != 0
    }

    #[doc(hidden)]
    pub fn counts_for(&self, player: usize) -> bool {
        self.passed_over & (1 << player) == 0
    }
}

impl Play {
    #[doc(hidden)]
    pub fn try_new(game: &Game, seed: u64) -> Result<Self> {
        game.check_players()?;
        let (draws, weights): (Vec<_>, Vec<_>) = game.draws().into_iter().unzip();
        let set = game.set();
        let always_ends = game.limit().is_some()
            || !set.has_chain
            || set.is_plain_race && !weights.iter().any(Zero::is_zero);
        let most = if set.is_plain_race { Chain::LARGEST } else { limits::NODES };
        let chain = match always_ends {
            true => None,
            false => finish(async |work| Chain::new(game, most, work).await).ok(),
        };
        let apparatus = Apparatus {
            game: game.clone(),
            urn: Urn::new(weights.iter()),
            draws,
            chain: chain.filter(|chain| chain.can_finish.contains(&false)),
        };
        Ok(Self {
            apparatus: Arc::new(apparatus),
            stream: Stream::new(seed),
            at: Position::default(),
            tossed: 0,
            hopeless: Vec::new(),
        })
    }

    /// Takes the next step. An endless game is given up, with no winner, once it has gone round a loop.
    pub fn toss(&mut self) -> Toss {
        let Apparatus { game, draws, urn, .. } = &*self.apparatus;
        let dealt = game.referee.deal(&self.at, &mut self.stream);
        let draw = dealt.unwrap_or_else(|| draws[urn.pick(&mut self.stream)]);
        let mut toss = self.take(draw);
        if toss.outcome.is_none() {
            toss.looped = self.closed_loop();
            toss.outcome = toss.looped.map(|_| Outcome::NoWinner);
        }
        self.finish_with(toss)
    }

    /// Takes a step with a real toss, given by its index among [`Game::real_faces`].
    #[doc(hidden)]
    pub fn enter(&mut self, face: Face) -> Result<Toss, Refusal> {
        let game = &self.apparatus.game;
        let letter = *game.real_faces().get(usize::from(face)).ok_or(Refusal::NoSuchToss)?;
        let draw = game.referee.draw_showing(&game.race, &self.at, face, &mut self.stream);
        let draw = draw.ok_or(Refusal::CannotComeUp { face: letter, place: self.tossed + 1 })?;
        let toss = self.take(draw);
        Ok(self.finish_with(toss))
    }

    fn take(&mut self, draw: Draw) -> Toss {
        let game = &self.apparatus.game;
        let passed_over = game.referee.passing_over(&self.at, draw);
        let ruling = game.step(&mut self.at, draw);
        self.tossed += 1;
        let is_last = Some(self.tossed) == game.limit();
        Toss {
            face: ruling.face,
            outcome: ruling
                .outcome
                .or_else(|| is_last.then(|| game.referee.out_of_tosses(&self.at))),
            draw,
            appeared: ruling.appeared,
            passed_over,
            position: self.at,
            looped: None,
        }
    }

    /// In a game that cannot end, the tosses since it last stood where it does now.
    fn closed_loop(&mut self) -> Option<usize> {
        let Apparatus { game, chain, .. } = &*self.apparatus;
        let chain = chain.as_ref()?;
        let state = chain.state_of(game, self.at).filter(|&state| !chain.can_finish[state])?;
        let before = self.hopeless.iter().find(|(seen, _)| *seen == state);
        let length = before.map(|(_, reached_at)| self.tossed - reached_at);
        self.hopeless.push((state, self.tossed));
        length
    }

    /// Clears the table for the next game if this toss ended one.
    fn finish_with(&mut self, toss: Toss) -> Toss {
        if toss.outcome.is_some() {
            self.at = Position::default();
            self.tossed = 0;
            self.hopeless.clear();
        }
        toss
    }
}
