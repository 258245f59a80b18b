//! The one reducer. It knows nothing of the DOM.

mod action;
mod drill;
mod session;
#[cfg(test)]
mod tests;

pub use action::{Action, Overlay, Request};
pub use drill::Drill;
pub use session::{Order, Session};

use crate::jobs::{Jobs, Missing};
use crate::link::{Display, Fault, Link, Setup};
use crate::results::Shelf;
use penney::limits;
use penney::page::Simulation;
use std::rc::Rc;

/// The name of each autoplay speed, the milliseconds between its steps, and a step. None is quicker
/// than three a second, the limit for anything that flashes.
pub const SPEEDS: [(&str, u32, Order); 3] = [
    ("slow", 1200, Order::Tosses(1)),
    ("brisk", 600, Order::Tosses(1)),
    ("a game at a time", 500, Order::Games(1)),
];

#[derive(Clone)]
pub struct State {
    pub link: Link,
    /// What each player's field holds, which the link holds cleanly.
    pub fields: Vec<String>,
    pub display: Display,
    pub setup: Result<Rc<Setup>, Fault>,
    /// Absent while the best reply is being found.
    pub session: Option<Session>,
    pub jobs: Rc<Jobs>,
    /// The game that the session is for, as a query.
    pub game_key: String,
    /// The seed for when the link has none.
    spare_seed: u64,
    /// A game key and its saved journal, to be resumed once that game is ready.
    pub resume: Option<(String, String)>,
    pub autoplay: bool,
    pub speed: usize,
    pub pointed: Option<(usize, usize)>,
    pub slid: usize,
    pub encores: u64,
    pub secrets: [String; 3],
    /// A simulation that was stopped, and how long it had run.
    pub stopped: Option<(Rc<Simulation>, f64)>,
    pub drill: Option<Drill>,
    pub shelf: Shelf,
    pub overlay: Option<Overlay>,
    pub share_figure: Option<&'static str>,
    pub share_host: String,
    pub notice: &'static str,
}

/// A short seed that looks unrelated to the last.
fn next_seed(seed: u64) -> u64 {
    (seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20) % 1_000_000_000
}

impl State {
    pub fn new(link: Link, entropy: u64, jobs: Jobs, resume: Option<(String, String)>) -> Self {
        let mut state = Self {
            link: Link::default(),
            fields: Vec::new(),
            display: Display::default(),
            setup: Err(Fault { key: "", message: String::new() }),
            session: None,
            jobs: Rc::new(jobs),
            game_key: String::new(),
            spare_seed: entropy,
            resume,
            autoplay: false,
            speed: 1,
            pointed: None,
            slid: 0,
            encores: 0,
            secrets: Default::default(),
            stopped: None,
            drill: None,
            shelf: Shelf::default(),
            overlay: None,
            share_figure: None,
            share_host: String::new(),
            notice: "",
        };
        state.apply(Action::Open(link));
        state
    }

    pub fn apply(&mut self, action: Action) {
        let now = self.jobs.now();
        if !matches!(action, Action::Tick | Action::Beat | Action::Play(_)) {
            self.notice = "";
        }
        match action {
            Action::Open(link) => {
                self.overlay = None;
                self.open(link);
            }
            Action::Set(key, text) => self.set(key, &text),
            Action::Type(player, text) => self.choose(player, text, false),
            Action::Pick(player, text) => self.choose(player, text, true),
            Action::Race(patterns, reply) => self.open(self.link.clone().between(&patterns, reply)),
            Action::Play(order) => self.in_session(|session| session.order([order])),
            Action::Beat if self.session.as_ref().is_some_and(Session::is_busy) => {}
            Action::Beat => return self.apply(Action::Play(SPEEDS[self.speed].2)),
            Action::Undo => self.in_session(Session::undo),
            Action::Stop => {
                self.autoplay = false;
                self.in_session(Session::stop);
            }
            Action::Tick => self.session.iter_mut().for_each(Session::advance),
            Action::Replay => {
                let seed =
                    self.session.take().map_or(String::new(), |session| session.seed.to_string());
                self.open(self.link.clone().with("seed", &seed).without(&["tosses"]));
            }
            Action::Restart => {
                self.session = None;
                self.open(self.link.clone().without(&["seed", "tosses"]));
            }
            Action::Autoplay(on) => self.autoplay = on,
            Action::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Action::Point(cell) => self.pointed = cell,
            Action::Slide(slid) => self.slid = slid,
            Action::Encore => self.encores += 1,
            Action::Vote(choice, hands) => {
                let mut votes = self.link.votes();
                votes[choice] = hands;
                self.link.set("votes", votes.join(",").trim_end_matches(','));
            }
            Action::Secret(person, text) => {
                if let Some(shown) = self.link.get("numbers") {
                    self.secrets
                        .iter_mut()
                        .zip(shown.split(','))
                        .for_each(|(secret, text)| *secret = text.into());
                }
                self.secrets[person] = text;
                self.open(self.link.clone().without(&["numbers"]));
            }
            Action::KeepSimulation(so_far, milliseconds) => {
                self.stopped = Some((so_far, milliseconds))
            }
            Action::StartDrill(table) => {
                self.drill = Some(Drill::new(table, self.spare_seed ^ now as u64, now))
            }
            Action::DrillPress(face) => {
                self.drill.iter_mut().for_each(|drill| drill.press(face, now))
            }
            Action::DrillOn => self.drill.iter_mut().for_each(|drill| drill.go_on(now)),
            Action::Results(text) => self.shelf.edit(&self.game_key, text),
            Action::AdoptResults(text) => self.shelf.write(&self.game_key, text),
            Action::OpenResults(text) => {
                self.shelf.clear(&self.game_key);
                self.shelf.write(&self.game_key, text.into());
            }
            Action::ClearResults => self.shelf.clear(&self.game_key),
            Action::UndoResults => self.shelf.undo(),
            Action::Stored(key, value) => self.shelf.receive(&key, &value),
            Action::Show(overlay) => self.overlay = overlay,
            Action::ShareFigure(name) => self.share_figure = Some(name),
            Action::ShareHost(host) => self.share_host = host,
            Action::Notify(notice) => self.notice = notice,
            Action::Ask(Request::Present(on)) => {
                self.overlay = None;
                self.open(self.link.clone().with("present", if on { "1" } else { "" }));
            }
            Action::Ask(_) => {}
        }
        self.seat_players();
    }

    fn open(&mut self, link: Link) {
        let (display, fault) = Display::read(&link);
        self.setup = fault.map_or_else(|| Setup::read(&link, &display).map(Rc::new), Err);
        if link.patterns() != self.link.patterns() || self.fields.is_empty() {
            self.fields = link.patterns();
        }
        self.autoplay &= display.view == self.display.view;
        self.stopped.take_if(|_| link.raw("games") != self.link.raw("games"));
        (self.link, self.display) = (link, display);
    }

    fn set(&mut self, key: &'static str, text: &str) {
        let link = self.link.clone().with(key, text);
        self.open(match key {
            "p" => link.without(&["weights"]),
            "weights" => link.without(&["p"]),
            _ => link,
        });
        match key {
            "games" => self.stopped = None,
            "numbers" => self.secrets = Default::default(),
            _ => {}
        }
    }

    fn choose(&mut self, player: usize, text: String, tapped: bool) {
        let (mut fields, mut reply) = (self.fields.clone(), self.link.wants_reply());
        let can_reply = self.setup.as_ref().is_ok_and(|setup| {
            setup.game.all_patterns(text.chars().count(), limits::CANDIDATES).is_some()
        });
        if tapped && player == 0 && fields.len() == 2 && !reply && can_reply {
            fields.pop();
            reply = true;
        }
        match fields.get_mut(player) {
            Some(field) => *field = text,
            None => {
                fields.push(text);
                reply = false;
            }
        }
        self.open(self.link.clone().between(&fields, reply));
        self.fields = fields;
    }

    /// Changes the session, and keeps the link's real tosses the same as its own.
    fn in_session(&mut self, change: impl FnOnce(&mut Session)) {
        let (Some(session), Ok(setup)) = (&mut self.session, &self.setup) else { return };
        change(session);
        let (real, faces) = (session.real_tosses(), session.game.real_faces());
        if real != setup.tosses {
            let text: String = real.iter().map(|&face| faces[face as usize]).collect();
            self.open(self.link.clone().with("tosses", &text));
        }
    }

    /// Starts a new session if the link now asks for another game, seed or run of real tosses.
    fn seat_players(&mut self) {
        let Ok(setup) = self.setup.clone() else {
            self.autoplay = false;
            return;
        };
        let game = match self.jobs.game(&setup) {
            Ok(game) => game,
            Err(Missing::Refused(message)) => {
                return self.setup = Err(Fault { key: "reply", message });
            }
            Err(Missing::Working(_)) => return self.session = None,
        };
        let key = Link::of(&game).query();
        let is_current = |session: &Session| {
            setup.seed.is_none_or(|seed| seed == session.seed)
                && session.real_tosses() == setup.tosses
        };
        if key == self.game_key && self.session.as_ref().is_some_and(is_current) {
            return;
        }
        if key != self.game_key {
            (self.pointed, self.slid, self.drill) = (None, 0, None);
            if !self.game_key.is_empty() {
                self.link.remove("votes");
            }
        }
        (self.spare_seed, self.stopped) = (next_seed(self.spare_seed), None);
        self.session = Session::new(&game, setup.seed.unwrap_or(self.spare_seed)).ok();
        self.game_key = key;
        let Some(session) = &mut self.session else { return };
        session.order(setup.tosses.iter().map(|&face| Order::Real(face)));
        while session.is_busy() {
            session.advance();
        }
        if let Some(message) = session.refusal.take() {
            self.setup = Err(Fault { key: "tosses", message });
        } else if let Some((_, saved)) =
            self.resume.take().filter(|resume| resume.0 == self.game_key)
        {
            self.in_session(|session| _ = session.restore(&saved));
        }
    }
}
