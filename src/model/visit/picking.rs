//! Choosing patterns: by typing, by tapping, or by a change of length.

use super::{GameStatus, Pause, Visit};
use crate::model::Action;
use crate::model::link::{self, Key, Setup};
use penney::{Game, limits};
use std::mem::take;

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

/// The players as they were before a change of length.
#[derive(Clone)]
pub(super) struct OtherLength {
    length: usize,
    patterns: Vec<String>,
    reply: bool,
}

impl Lineup {
    /// Every player's text. The reply's is empty until it is found.
    pub fn patterns(&self) -> Vec<String> {
        let reply = self.wants_reply.then(|| self.reply.clone().unwrap_or_default());
        self.fields.iter().cloned().chain(reply).collect()
    }
}

impl Visit {
    pub fn lineup(&self) -> Lineup {
        let wants_reply = self.link.wants_reply();
        let opening = || {
            let link = self.link.clone().between(&self.fields[..1], true).without(&[Key::Tosses]);
            Setup::read(&link).ok().map(|setup| setup.game)
        };
        let reply = match &self.game_status {
            GameStatus::Ready(game) if wants_reply => Some(game.spelt(game.players() - 1)),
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

    /// Typing over the best reply makes it a player like any other.
    pub(super) fn set_pattern(&mut self, player: usize, text: String) {
        let text = self.link.letters(self.language).read(&self.link.narrowed(&text));
        let mut fields = self.fields.clone();
        let wants_reply = self.link.wants_reply() && player < fields.len();
        match fields.get_mut(player) {
            Some(field) => *field = text,
            None => fields.push(text),
        }
        self.open(self.link.clone().between(&fields, wants_reply));
        self.fields = fields;
    }

    pub(super) fn pick(&mut self, player: usize, text: String) {
        let text = self.link.letters(self.language).read(&text);
        if self.display.is_opening {
            self.begin(self.link.clone().with(Key::Pick, &text));
            self.pause = Some(Pause::Thinking);
            return;
        }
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

    pub(super) fn resize(&mut self, length: usize) {
        let Some(game) = self.lineup().game else { return };
        let mut others = take(&mut self.other_lengths);
        others.push(OtherLength {
            length: game.pattern(0).len(),
            patterns: self.fields.clone(),
            reply: self.link.wants_reply(),
        });
        let earlier = others.iter().rfind(|other| other.length == length).cloned();
        if let Some(OtherLength { patterns, reply, .. }) = earlier {
            self.change(Action::Race { patterns, reply });
        } else if let Some(text) = link::resized(&game, length) {
            self.pick(0, text);
        }
        self.other_lengths = others;
    }
}
