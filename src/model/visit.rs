//! The state of the page, and the one place where an action changes it.

use super::link::{self, Adapted, Choice, Display, Key, Link, LinkFault, Setup};
use super::recent::{Recent, Wanted};
use super::results::Shelf;
use super::{Action, Autoplay, Kept, Notice, Session, Shared};
use penney::page::Refusal;
use penney::{Game, limits};
use std::mem::take;

/// After a pause of this many milliseconds, what has been typed counts as settled.
const PAUSE_IN_TYPING: f64 = 2000.0;

pub struct Visit {
    pub link: Link,
    pub display: Display,
    /// A fault in the keys of the display or of the view on show. The game may still be sound.
    pub view_fault: Option<LinkFault>,
    pub seating: Seating,
    pub autoplay: Autoplay,
    pub shelf: Shared<Shelf>,
    pub notice: Option<Notice>,
    /// What each player's field holds, which the link holds cleanly.
    fields: Vec<String>,
    setup: Result<Setup, LinkFault>,
    search: Search,
    recent: Recent,
    wanted: Wanted,
    /// The patterns that changes of length have left behind, to be found again at their length.
    other_lengths: Vec<(usize, Vec<String>, bool)>,
    /// The field that the last action typed in, and when.
    typing: Option<(Field, f64)>,
}

/// Whether there is a game to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Seating {
    Faulty(LinkFault),
    /// The best reply is being sought, with progress from 0 to 1.
    Searching(f32),
    Seated(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    Running(f32),
    /// The game, with the best reply in it.
    Found(Game),
    Failed(Refusal),
}

/// The players as the picker shows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub fields: Vec<String>,
    pub wants_reply: bool,
    pub reply: Option<String>,
    /// The game without its reply. When two patterns clash it is player 1's alone.
    pub game: Option<Game>,
    pub most_players: usize,
}

/// What an action means for the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HistoryMove {
    Stay,
    NewGame,
    NewView,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Key(Key),
    Pattern(usize),
}

impl Visit {
    pub fn new(link: Link, kept: Kept, entropy: u64) -> Self {
        let mut visit = Self {
            fields: link.patterns(),
            setup: Setup::read(&link),
            link,
            display: Display::default(),
            view_fault: None,
            seating: Seating::Searching(0.0),
            autoplay: Autoplay::default(),
            shelf: Shared::default(),
            notice: None,
            search: Search::Running(0.0),
            recent: Recent::new(entropy),
            wanted: Wanted::Kept(kept),
            other_lengths: Vec::new(),
            typing: None,
        };
        visit.read(visit.link.clone());
        visit
    }

    pub fn session(&self) -> Option<&Shared<Session>> {
        self.recent.current().filter(|_| matches!(self.seating, Seating::Seated(_)))
    }

    /// The game whose best reply is wanted, until [`Self::hear`] brings it.
    pub fn unanswered(&self) -> Option<&Game> {
        let setup = self.setup.as_ref().ok()?;
        matches!(self.seating, Seating::Searching(_)).then_some(&setup.game)
    }

    pub fn hear(&mut self, search: Search) {
        self.search = search;
        self.seat();
    }

    pub fn lineup(&self) -> Lineup {
        let wants_reply = self.link.wants_reply();
        let opening = || {
            let link = self.link.clone().between(&self.fields[..1], true).without(&[Key::Tosses]);
            Setup::read(&link).ok().map(|setup| setup.game)
        };
        let reply = match &self.seating {
            Seating::Seated(game) if wants_reply => Some(game.spelt(game.players() - 1)),
            _ => None,
        };
        Lineup {
            fields: self.fields.clone(),
            wants_reply,
            reply,
            game: self.setup.as_ref().ok().map(|setup| setup.game.clone()).or_else(opening),
            most_players: self.link.named_rules().map_or(0, |rules| *rules.set().players.end()),
        }
    }

    /// `now` is in milliseconds.
    pub fn apply(&mut self, action: Action, now: f64) -> HistoryMove {
        if matches!(action, Action::Continue | Action::Beat | Action::Poll | Action::Notify(_)) {
            self.change(action);
            return HistoryMove::Stay;
        }
        let link = self.link.clone();
        let view = self.display.view;
        let is_return = matches!(action, Action::Return(..));
        let starts_afresh = matches!(action, Action::Replay | Action::Restart);
        let is_unsettled = self.goes_on_typing(&action, now) || self.setup.is_err();
        self.notice = None;
        self.change(action);
        if is_return || self.display.embed.is_some() {
            HistoryMove::Stay
        } else if self.display.view != view {
            HistoryMove::NewView
        } else if self.link.has_game_of(&link) && !starts_afresh {
            // A keystroke that leaves the game alone has opened no entry for the next to fill.
            self.typing.take_if(|_| !is_unsettled);
            HistoryMove::Stay
        } else if is_unsettled {
            HistoryMove::Stay
        } else {
            HistoryMove::NewGame
        }
    }

    fn goes_on_typing(&mut self, action: &Action, now: f64) -> bool {
        let field = match *action {
            Action::Type(key, _) => Some(Field::Key(key)),
            Action::TypePattern(player, _) => Some(Field::Pattern(player)),
            _ => None,
        };
        let before = std::mem::replace(&mut self.typing, field.map(|field| (field, now)));
        before.is_some_and(|(last, then)| Some(last) == field && now < then + PAUSE_IN_TYPING)
    }

    fn change(&mut self, action: Action) {
        let link = self.link.clone();
        match action {
            Action::Open(link) => self.open(link),
            Action::Return(link, kept) => {
                self.wanted = Wanted::Kept(kept);
                self.read(link);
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
            Action::ChangeRules(rules) => self.adapt(link.under(&rules)),
            Action::ChangeFaces(faces) => self.adapt(link.with_faces(faces)),
            Action::Poll => {}
            Action::Play(command) => self.in_session(|session| session.order(command)),
            Action::Continue => self.in_session(Session::advance),
            Action::Undo => self.in_session(Session::undo),
            Action::Stop => {
                self.autoplay.is_on = false;
                self.in_session(Session::stop);
            }
            Action::Replay => self.start_afresh(self.session().map(|session| session.seed)),
            Action::Restart => self.start_afresh(None),
            Action::Autoplay(is_on) => self.autoplay.is_on = is_on,
            Action::Speed(speed) => self.autoplay.speed = speed,
            Action::Beat if self.session().is_some_and(|session| session.is_busy()) => {}
            Action::Beat => self.change(Action::Play(self.autoplay.speed.step())),
            Action::StopSimulation(stopped) => {
                self.open(link.without(&[Key::Games]));
                self.in_session(|session| session.stopped = Some(stopped));
            }
            Action::Results(edit) => self.shelf.edit().apply(edit),
            Action::Notify(notice) => self.notice = notice,
        }
    }

    /// Moves to a link that the reader has made, leaving out what belonged to the last game.
    fn open(&mut self, mut link: Link) {
        if !link.has_game_of(&self.link) {
            // Real tosses alone can be raced again under other patterns, but not a mixture.
            let is_mixed = link.get(Key::Seeded).is_some();
            link = link.without(if is_mixed { &[Key::Seeded, Key::Tosses] } else { &[] });
            link = link.without(&[Key::Votes]);
        }
        self.read(link);
    }

    fn read(&mut self, link: Link) {
        let (display, fault) = Display::read(&link);
        let setup = Setup::read(&link);
        if setup.as_ref().map(|setup| &setup.game) != self.setup.as_ref().map(|setup| &setup.game) {
            self.search = Search::Running(0.0);
        }
        if link.patterns() != self.link.patterns() {
            self.fields = link.patterns();
        }
        if !link.has_game_of(&self.link) {
            self.other_lengths.clear();
        }
        self.autoplay.is_on &= display.view == self.display.view && setup.is_ok();
        self.view_fault = fault.or_else(|| link.fault_in(display.subject()));
        self.display = display;
        self.setup = setup;
        self.link = link;
        self.seat();
    }

    fn seat(&mut self) {
        let setup = match &self.setup {
            Ok(setup) => setup,
            Err(fault) => return self.seating = Seating::Faulty(fault.clone()),
        };
        let game = match &self.search {
            _ if !setup.wants_reply => setup.game.clone(),
            Search::Found(game) => game.clone(),
            Search::Running(progress) => return self.seating = Seating::Searching(*progress),
            Search::Failed(why) => {
                return self.seating = Seating::Faulty(Key::Reply.fault(why.clone()));
            }
        };
        let is_return = matches!(self.wanted, Wanted::Kept(_));
        self.seating = match self.recent.seat(&game, setup, take(&mut self.wanted)) {
            Ok(()) => Seating::Seated(game),
            Err(refusal) => Seating::Faulty(Key::Tosses.fault(refusal)),
        };
        // An entry from before a simulation was stopped still asks for it. Any other link means it.
        let is_stopped = self.session().is_some_and(|session| session.stopped.is_some());
        if is_stopped && is_return {
            self.link.set(Key::Games, "");
        } else if is_stopped && self.link.get(Key::Games).is_some() {
            self.in_session(|session| session.stopped = None);
        }
        self.write_tosses();
    }

    fn in_session(&mut self, change: impl FnOnce(&mut Session)) {
        if self.session().is_some() {
            self.recent.current_mut().map(change);
            self.write_tosses();
        }
    }

    /// Keeps the link's real tosses the same as the session's.
    fn write_tosses(&mut self) {
        let Some(session) = self.session().cloned() else { return };
        let entered = session.journal.entered(session.seed);
        if let Some(setup) = self.setup.as_mut().ok().filter(|setup| setup.entered != entered) {
            self.link = take(&mut self.link).with_entered(&entered, &session.game.real_faces());
            setup.entered = entered;
        }
    }

    fn start_afresh(&mut self, seed: Option<u64>) {
        let seed = seed.map_or(String::new(), |seed| seed.to_string());
        self.wanted = Wanted::New;
        self.read(self.link.clone().with(Key::Seed, &seed).without(&[Key::Seeded, Key::Tosses]));
    }

    fn adapt(&mut self, Adapted { link, lost }: Adapted) {
        self.open(link);
        self.notice = Notice::of_losing(lost);
    }

    /// Typing over the best reply makes it a player like any other.
    fn set_pattern(&mut self, player: usize, text: String) {
        let mut fields = self.fields.clone();
        let wants_reply = self.link.wants_reply() && player < fields.len();
        match fields.get_mut(player) {
            Some(field) => *field = text,
            None => fields.push(text),
        }
        self.open(self.link.clone().between(&fields, wants_reply));
        self.fields = fields;
    }

    fn pick(&mut self, player: usize, text: String) {
        let length = text.chars().count();
        let can_reply =
            |setup: &Setup| setup.game.all_patterns(length, limits::CANDIDATES).is_some();
        let is_pair = self.fields.len() == 2 && !self.link.wants_reply();
        if player == 0 && is_pair && self.setup.as_ref().is_ok_and(can_reply) {
            self.change(Action::against_best_reply(text));
        } else {
            self.set_pattern(player, text);
        }
    }

    fn resize(&mut self, length: usize) {
        let Some(game) = self.lineup().game else { return };
        let mut others = take(&mut self.other_lengths);
        others.push((game.pattern(0).len(), self.fields.clone(), self.link.wants_reply()));
        match others.iter().rfind(|(other, ..)| *other == length).cloned() {
            Some((_, patterns, reply)) => self.change(Action::Race { patterns, reply }),
            None => link::resized(&game, length).into_iter().for_each(|text| self.pick(0, text)),
        }
        self.other_lengths = others;
    }
}
