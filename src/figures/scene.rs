//! The props of every figure.

use crate::jobs::{Jobs, Missing};
use crate::link::Setup;
use crate::state::{Action, Session, State};
use crate::words;
use penney::page::approximate;
use penney::{Fraction, Game, Length, Odds};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;

/// What there is even when the link is at fault: enough to draw the controls that can mend it.
#[derive(Clone)]
pub struct Page {
    pub state: Rc<State>,
    pub send: Callback<Action>,
    pub narrow: bool,
    pub short: bool,
    pub placing: Placing,
    /// The page's own address, unless it was opened from disk.
    pub address: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    InView,
    /// In an embed or on a projector.
    Alone,
    /// A copy in the Share dialog, which carries no answers.
    Preview,
}

/// A sound game, with its odds.
pub struct Scene<'a> {
    pub page: &'a Page,
    pub setup: &'a Setup,
    pub session: &'a Session,
    pub game: &'a Game,
    pub odds: Rc<Odds>,
    /// Progress, while the odds are bounds that are still tightening.
    pub tightening: Option<f32>,
}

impl Page {
    pub fn jobs(&self) -> &Jobs {
        &self.state.jobs
    }

    pub fn is_hidden(&self) -> bool {
        self.state.display.hide
    }

    pub fn scene(&self) -> Result<Scene<'_>, Missing> {
        let setup =
            self.state.setup.as_ref().map_err(|fault| Missing::Refused(fault.message.clone()))?;
        // Asking again keeps the search for the reply alive, and gives its progress.
        self.jobs().game(setup)?;
        let session = self.state.session.as_ref().ok_or(Missing::Working(1.0))?;
        let odds = self.jobs().odds(&session.game)?;
        Ok(Scene {
            page: self,
            setup,
            session,
            game: &session.game,
            odds: odds.so_far,
            tightening: odds.progress,
        })
    }

    /// The name and value for an answer's attributes.
    pub fn named(&self, name: &str, value: String) -> Option<(String, String)> {
        (self.placing != Placing::Preview).then(|| (name.into(), value))
    }

    /// An answer that a script can read.
    pub fn answer(&self, name: &str, value: String, shown: Html) -> Html {
        let (name, value) = self.named(name, value).unzip();
        html! { <span data-answer={name} data-value={value} translate="no">{ shown }</span> }
    }
}

impl Scene<'_> {
    /// A chance in the reader's format.
    pub fn chance(&self, value: &Fraction) -> String {
        words::chance(value, self.state.display.format)
    }

    pub fn exact(&self, name: &str, value: &Fraction, shown: Html) -> Html {
        self.answer(name, words::machine(value, &self.odds), shown)
    }

    pub fn called(&self, player: usize) -> String {
        words::called(self.game, player)
    }

    /// The name of each outcome's answer and its chance, in the order of a score.
    pub fn outcomes(&self) -> Vec<(String, &Fraction)> {
        let wins = self
            .odds
            .wins
            .iter()
            .enumerate()
            .map(|(player, win)| (format!("win-{}", player + 1), win));
        wins.chain([("tie".into(), &self.odds.tie), ("none".into(), &self.odds.none)]).collect()
    }

    /// Whether so many games take at most so many tosses on average. An endless game is soon given up.
    pub fn can_play(&self, games: u64, tosses: f64) -> bool {
        let Length::Finite(mean) = &self.odds.length else { return true };
        approximate(mean) * games as f64 <= tosses
    }

    pub fn needs_two_players(&self) -> Result<(), Missing> {
        refuse_unless(self.game.players() == 2, "This is for a game of two players.")
    }
}

pub fn refuse_unless(holds: bool, sentence: &str) -> Result<(), Missing> {
    if holds { Ok(()) } else { Err(Missing::Refused(sentence.into())) }
}

impl Deref for Scene<'_> {
    type Target = Page;

    fn deref(&self) -> &Page {
        self.page
    }
}
