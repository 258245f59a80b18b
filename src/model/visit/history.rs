//! What an action means for the browser's history.

use super::Visit;
use crate::model::link::{Choice, Key};
use crate::model::{Action, View};

/// After a pause of this many milliseconds, what has been typed counts as settled.
const PAUSE_IN_TYPING: f64 = 2000.0;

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

pub(super) struct Typing {
    field: Field,
    /// The time of the last keystroke.
    at: f64,
}

impl Visit {
    /// `now` is in milliseconds.
    pub fn apply(&mut self, action: Action, now: f64) -> HistoryMove {
        use Action::{Beat, Continue, EndPause, Notify, Poll};
        if matches!(action, Continue | Beat | EndPause | Poll | Notify(_)) {
            self.change(action);
            return HistoryMove::Stay;
        }
        let link = self.link.clone();
        let display = self.display;
        let is_return = matches!(action, Action::Return(..));
        let starts_afresh = matches!(action, Action::Replay | Action::Restart | Action::Begin(_))
            || display.is_opening && matches!(action, Action::Pick(..));
        let is_unsettled = self.goes_on_typing(&action, now) || self.setup.is_err();
        let stays_with_odds = display.view == View::Play
            && display.embed.is_none()
            && !display.is_opening
            && !leaves(&action);
        self.notice = None;
        self.change(action);
        if stays_with_odds && self.display.is_opening {
            // Clearing the last field of a game must not take that field away.
            self.read(self.link.clone().spelt_out());
        }
        if is_return || self.display.embed.is_some() {
            HistoryMove::Stay
        } else if self.display.is_elsewhere_than(&display) {
            HistoryMove::NewView
        } else if self.link.has_game_of(&link) && !starts_afresh {
            // A keystroke that leaves the game alone has opened no entry for the next to fill.
            if !is_unsettled {
                self.typing = None;
            }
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
        let last = self.typing.take();
        self.typing = field.map(|field| Typing { field, at: now });
        last.is_some_and(|last| Some(last.field) == field && now < last.at + PAUSE_IN_TYPING)
    }
}

/// Whether the reader means to go somewhere else, and not only to change what is here.
fn leaves(action: &Action) -> bool {
    use Action::{Begin, Choose, Open, Return};
    matches!(action, Open(_) | Begin(_) | Return(..) | Choose(Choice::Present(_)))
}
