//! The sessions of this visit, and their stored form, so that going back to a game finds it as it
//! was.

use super::journal::Journal;
use super::link::{Asking, Link, Setup};
use super::{Session, Shared, Stopped, next_seed};
use penney::page::Refusal;
use penney::page::Stage;
use penney::{Game, Simulation};

/// Older ones are read back from storage.
const MOST_IN_MEMORY: usize = 50;
const VERSION: &str = "3";

/// What the browser kept for a history entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    pub id: Option<u64>,
    /// As [`Session::stored`] wrote it.
    pub stored: Option<String>,
}

/// Which session the next game is to be played in.
#[derive(Default)]
pub enum Wanted {
    /// The latest that agrees with the link, or else a new one.
    #[default]
    Latest,
    New,
    Kept(Kept),
}

pub struct Recent {
    /// The one in use is last.
    sessions: Vec<Shared<Session>>,
    next_id: u64,
    /// The seed for when the link has none.
    spare_seed: u64,
}

impl Recent {
    pub fn new(entropy: u64) -> Self {
        Self { sessions: Vec::new(), next_id: entropy, spare_seed: entropy }
    }

    pub fn current(&self) -> Option<&Shared<Session>> {
        self.sessions.last()
    }

    pub fn current_mut(&mut self) -> Option<&mut Session> {
        self.sessions.last_mut().map(Shared::edit)
    }

    /// Makes a session of `game` the current one. Fails if the link's real tosses cannot have
    /// happened.
    pub fn select(&mut self, game: &Game, setup: &Setup, wanted: Wanted) -> Result<(), Refusal> {
        let suits = |session: &Session| {
            session.game == *game && setup.seed.is_none_or(|seed| seed == session.seed)
        };
        let found = match wanted {
            Wanted::New => None,
            Wanted::Kept(Kept { id: None, stored: None }) | Wanted::Latest => {
                self.take(|session| suits(session) && has_tosses_of(session, setup))
            }
            Wanted::Kept(Kept { id, stored }) => {
                let id = id.unwrap_or_else(|| self.new_id());
                let restored = || Session::restored(id, game, &stored?).filter(suits);
                self.take(|session| session.id == id && suits(session))
                    .or_else(|| restored().map(Shared::new))
            }
        };
        let session = found.map_or_else(|| self.start(game, setup), Ok)?;
        if self.sessions.len() == MOST_IN_MEMORY {
            self.sessions.remove(0);
        }
        self.sessions.push(session);
        Ok(())
    }

    fn take(&mut self, is_wanted: impl Fn(&Session) -> bool) -> Option<Shared<Session>> {
        let place = self.sessions.iter().rposition(|session| is_wanted(session))?;
        Some(self.sessions.remove(place))
    }

    fn start(&mut self, game: &Game, setup: &Setup) -> Result<Shared<Session>, Refusal> {
        self.spare_seed = next_seed(self.spare_seed);
        let mut session = Session::new(self.new_id(), game, setup.seed.unwrap_or(self.spare_seed))?;
        let mut journal = Journal::of(&setup.entered);
        journal.length += setup.played;
        session.resume(journal);
        session.refusal.take().map_or(Ok(Shared::new(session)), Err)
    }

    fn new_id(&mut self) -> u64 {
        self.next_id = self.next_id.wrapping_add(1);
        self.next_id
    }
}

/// A mixed run of tosses leaves the link when the game changes, so its absence is no disagreement.
fn has_tosses_of(session: &Session, setup: &Setup) -> bool {
    session.journal.entered(session.seed) == setup.entered
        || setup.entered.real.is_empty() && session.journal.is_mixed()
}

impl Session {
    /// The game's query; the version, the seed and the journal; and any stopped simulation, as its
    /// milliseconds and its stages, and then its experiment. docs/links.md has the older versions.
    pub fn stored(&self) -> String {
        let query = Link::of(&self.game).query();
        let mut text = format!("{query}\n{VERSION} {}{}", self.seed, self.journal.written());
        if let Some(Stopped { so_far, milliseconds, experiment }) = &self.stopped {
            text += &format!("\n{}", *milliseconds as u64);
            for Stage { counts, measured } in so_far.history.iter().chain([&so_far.now()]) {
                let numbers: Vec<_> = counts.iter().chain([measured]).map(u64::to_string).collect();
                text += &format!(" {}", numbers.join(","));
            }
            text += &format!("\n{experiment}");
        }
        text
    }

    /// `None` unless the text is a stored session of this game.
    fn restored(id: u64, game: &Game, stored: &str) -> Option<Self> {
        let mut lines = stored.lines();
        lines.next().filter(|&query| query == Link::of(game).query())?;
        let mut words = lines.next()?.split(' ');
        words.next().filter(|version| ["1", "2", VERSION].contains(version))?;
        let mut session = Self::new(id, game, words.next()?.parse().ok()?).ok()?;
        session.resume(Journal::read(words)?);
        session.stopped =
            lines.next().and_then(|line| stopped(line, lines.next(), session.now.score.len()));
        Some(session)
    }
}

/// Version 2 has no experiment and no measures, since it only counted wins.
fn stopped(line: &str, experiment: Option<&str>, outcomes: usize) -> Option<Stopped> {
    let (milliseconds, stages) = line.split_once(' ')?;
    let stage = |stage: &str| {
        let mut counts: Vec<u64> =
            stage.split(',').map(|count| count.parse().ok()).collect::<Option<_>>()?;
        let measured = if experiment.is_some() { counts.pop()? } else { 0 };
        (counts.len() == outcomes).then_some(Stage { counts, measured })
    };
    let mut history: Vec<_> = stages.split(' ').map(stage).collect::<Option<_>>()?;
    Some(Stopped {
        so_far: Shared::new(Simulation::at(history.pop()?, history)),
        milliseconds: milliseconds.parse::<u64>().ok()? as f64,
        experiment: experiment.unwrap_or(Asking::Race.into()).into(),
    })
}
