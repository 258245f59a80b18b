//! The state of the page, and the one place where an action changes it.

mod history;
mod pace;
mod picking;

pub use history::HistoryMove;
pub use pace::{Alarm, Animation, Pause};
pub use picking::Lineup;

use super::lesson::Stage;
use super::link::{Adapted, Choice, Display, Key, Link, LinkFault, Setup};
use super::recent::{Recent, Wanted};
use super::{Action, Autoplay, JobProgress, Kept, Matches, Notice, Session, Shared, Throw};
use crate::language::Language;
use history::Typing;
use penney::Game;
use penney::page::Refusal;
use picking::OtherLength;
use std::mem::take;

pub struct Visit {
    pub link: Link,
    pub display: Display,
    pub language: &'static Language,
    /// The browser's, for a link that names none.
    preferred_language: &'static Language,
    /// A fault in the keys of the display or of the view on show. The game may still be sound.
    pub view_fault: Option<LinkFault>,
    pub game_status: GameStatus,
    pub autoplay: Autoplay,
    pub matches: Matches,
    pub notice: Option<Notice>,
    /// Whether the reader has asked for reduced motion.
    pub prefers_stillness: bool,
    pause: Option<Pause>,
    throw: Option<Throw>,
    /// The session as it was, while a toss is in the air.
    before_throw: Option<Shared<Session>>,
    /// What each player's field holds, which the link holds cleanly.
    fields: Vec<String>,
    setup: Result<Setup, LinkFault>,
    search: Search,
    recent: Recent,
    wanted: Wanted,
    /// The patterns that changes of length have left behind, to be found again at their length.
    other_lengths: Vec<OtherLength>,
    /// Present if the last action was a keystroke.
    typing: Option<Typing>,
}

/// Whether there is a game to show.
#[derive(Clone, Debug, PartialEq)]
pub enum GameStatus {
    Faulty(LinkFault),
    /// The best reply is being sought.
    Searching(JobProgress),
    Ready(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    Running(JobProgress),
    /// The game, with the best reply in it.
    Found(Game),
    Failed(Refusal),
}

impl Visit {
    pub fn new(
        link: Link,
        kept: Kept,
        entropy: u64,
        preferred_language: &'static Language,
    ) -> Self {
        let mut visit = Self {
            fields: link.patterns(),
            setup: Setup::read(&link),
            link,
            display: Display::default(),
            language: preferred_language,
            preferred_language,
            view_fault: None,
            game_status: GameStatus::Searching(JobProgress::default()),
            autoplay: Autoplay::default(),
            matches: Matches::default(),
            notice: None,
            prefers_stillness: false,
            pause: None,
            throw: None,
            before_throw: None,
            search: Search::Running(JobProgress::default()),
            recent: Recent::new(entropy),
            wanted: Wanted::Kept(kept),
            other_lengths: Vec::new(),
            typing: None,
        };
        visit.read(visit.link.clone());
        visit
    }

    pub fn session(&self) -> Option<&Shared<Session>> {
        self.recent.current().filter(|_| matches!(self.game_status, GameStatus::Ready(_)))
    }

    /// The game whose best reply is wanted, until [`Self::update_search`] brings it.
    pub fn unanswered(&self) -> Option<&Game> {
        let setup = self.setup.as_ref().ok()?;
        matches!(self.game_status, GameStatus::Searching(_)).then_some(&setup.game)
    }

    pub fn update_search(&mut self, search: Search) {
        self.search = search;
        self.update_status();
    }

    fn change(&mut self, action: Action) {
        let link = self.link.clone();
        match action {
            Action::Open(link) => self.open(link),
            Action::Begin(link) => self.begin(link),
            Action::Return(link, kept) => {
                self.wanted = Wanted::Kept(kept);
                self.read(link);
            }
            Action::Follow(pick) => {
                if let Some(link) = link.following(&pick) {
                    self.open(link);
                }
            }
            Action::Choose(choice) => {
                if matches!(choice, Choice::Games(_)) {
                    self.in_session(|session| session.stopped = None);
                }
                self.open(link.choosing(&choice));
            }
            Action::Type(key, text) => self.open(link.typing(key, &text)),
            Action::TypePattern(player, text) => self.set_pattern(player, text),
            Action::Pick(player, text) => self.pick(player, text),
            Action::Race { patterns, reply } => self.open(link.between(&patterns, reply)),
            Action::Resize(length) => self.resize(length),
            Action::Adapt(adapted) => self.adapt(adapted),
            Action::ChangeRules(rules) => self.adapt(link.under(&rules)),
            Action::ChangeCoin(ready) => self.adapt(link.with_coin(ready)),
            Action::Poll | Action::Results(_) => {}
            Action::Play(command) => self.play(command, Throw::High),
            Action::EndPause => self.end_pause(),
            Action::Continue => self.in_session(Session::advance),
            Action::Undo => {
                self.stop_animation();
                self.in_session(Session::undo);
            }
            Action::Stop => {
                self.autoplay.is_on = false;
                self.in_session(Session::stop);
            }
            Action::Replay => self.start_afresh(self.session().map(|session| session.seed)),
            Action::Restart => self.start_afresh(None),
            Action::Autoplay(is_on) => self.autoplay.is_on = is_on,
            Action::Speed(speed) => self.autoplay.speed = speed,
            Action::Beat => self.beat(),
            Action::StopSimulation(stopped) => {
                self.open(link.without(&[Key::Games]));
                self.in_session(|session| session.stopped = Some(stopped));
            }
            Action::Teach(stage) => self.teach(stage),
            Action::Notify(notice) => self.notice = notice,
        }
    }

    /// Moves to a link that the reader has made, leaving out what belonged to the last game.
    fn open(&mut self, mut link: Link) {
        if !link.has_game_of(&self.link) {
            // Real tosses alone can be raced again under other patterns, but not a mixture.
            if link.get(Key::Seeded).is_some() {
                link = link.without(&[Key::Seeded, Key::Tosses]);
            }
            link = link.without(&[Key::Votes, Key::Played]);
        }
        self.read(link);
    }

    fn read(&mut self, link: Link) {
        self.language = link.language_for(self.preferred_language);
        let link = link.read_in(self.language).fit_for_its_embed();
        let (display, fault) = Display::read(&link);
        let setup = Setup::read(&link);
        if setup.as_ref().map(|setup| &setup.game) != self.setup.as_ref().map(|setup| &setup.game) {
            self.search = Search::Running(JobProgress::default());
        }
        if link.patterns() != self.link.patterns() {
            self.fields = link.patterns();
        }
        if !link.has_game_of(&self.link) {
            self.other_lengths.clear();
        }
        let is_new_match = display.is_opening && !link.has_game_of(&self.link);
        self.autoplay.is_on &=
            !display.is_elsewhere_than(&self.display) && !is_new_match && setup.is_ok();
        self.stop_animation();
        self.view_fault = fault.or_else(|| link.fault_in(display.subject()));
        self.display = display;
        self.setup = setup;
        self.link = link;
        self.update_status();
    }

    fn update_status(&mut self) {
        let is_return = matches!(self.wanted, Wanted::Kept(_));
        self.game_status = self.select_session();
        if !matches!(self.game_status, GameStatus::Ready(_)) {
            return;
        }
        // An entry from before a simulation was stopped still asks for it. Any other link means it.
        let is_stopped = self.session().is_some_and(|session| session.stopped.is_some());
        if is_stopped && is_return {
            self.link.set(Key::Games, "");
        } else if is_stopped && self.link.get(Key::Games).is_some() {
            self.in_session(|session| session.stopped = None);
        }
        self.follow_session();
    }

    /// Makes a session of the link's game the current one, once that game is known.
    fn select_session(&mut self) -> GameStatus {
        let setup = match &self.setup {
            Ok(setup) => setup,
            Err(fault) => return GameStatus::Faulty(fault.clone()),
        };
        let game = match &self.search {
            _ if !setup.wants_reply => setup.game.clone(),
            Search::Found(game) => game.clone(),
            Search::Running(progress) => return GameStatus::Searching(*progress),
            Search::Failed(why) => return GameStatus::Faulty(Key::Reply.fault(why.clone())),
        };
        match self.recent.select(&game, setup, take(&mut self.wanted)) {
            Ok(()) => GameStatus::Ready(game),
            Err(refusal) => GameStatus::Faulty(Key::Tosses.fault(refusal)),
        }
    }

    fn in_session(&mut self, change: impl FnOnce(&mut Session)) {
        if self.session().is_some()
            && let Some(session) = self.recent.current_mut()
        {
            change(session);
            self.follow_session();
        }
    }

    /// Keeps the tally of matches, and the link's real tosses, in step with the session.
    fn follow_session(&mut self) {
        let Some(session) = self.session().cloned() else { return };
        if self.display.is_opening && self.link.pick().is_some() {
            self.matches.note(&session);
        }
        if self.link.shows_statistic() {
            return;
        }
        let entered = session.journal.entered(session.seed);
        if let Some(setup) = self.setup.as_mut().ok().filter(|setup| setup.entered != entered) {
            self.link = take(&mut self.link).with_entered(&entered, &session.game.real_faces());
            setup.entered = entered;
        }
    }

    fn start_afresh(&mut self, seed: Option<u64>) {
        let seed = seed.map_or(String::new(), |seed| seed.to_string());
        self.begin(self.link.clone().with(Key::Seed, &seed));
    }

    fn begin(&mut self, link: Link) {
        self.wanted = Wanted::New;
        self.autoplay.is_on &= !self.display.is_opening;
        self.read(link.without(&[Key::Seeded, Key::Tosses, Key::Played]));
    }

    /// The lesson begins with no games played, and so does the walk that explains it.
    fn teach(&mut self, stage: Stage) {
        let link = self.link.clone().without(&[Key::Step]).with(Key::Lesson, stage.name());
        match self.display.lesson {
            Some(last) if stage != Stage::Explain || last >= stage => self.open(link),
            _ => self.begin(link),
        }
    }

    fn adapt(&mut self, Adapted { link, lost }: Adapted) {
        self.open(link);
        self.notice = (!lost.is_empty()).then_some(Notice::Lost(lost));
    }
}
