//! What a clicker or a keyboard does.

use super::Cover;
use crate::figures::real_toss_key;
use crate::model::link::Choice;
use crate::model::{Action, Command, View};
use crate::ui::{DataTable, events};
use crate::words::say;
use yew::prelude::*;

/// Where the lesson stands.
pub struct Clicker {
    pub view: View,
    pub slide: usize,
    pub step: usize,
    /// How many steps this slide's working has, if it has any.
    pub steps: usize,
    pub faces: Vec<char>,
}

pub enum Response {
    Act(Action),
    Show(Option<Cover>),
}

/// The slide before or after this one.
pub fn turn(view: View, slide: usize, by: isize) -> Option<Action> {
    let to = slide.checked_add_signed(by).filter(|&to| to < view.slides().len())?;
    Some(Choice::Slide(to).into())
}

impl Clicker {
    pub fn respond(&self, event: &KeyboardEvent, cover: Option<Cover>) -> Option<Response> {
        // A clicker must work even if a field was left in focus.
        let is_clicker = event.key().starts_with("Page") && cover.is_none();
        let key = if is_clicker { event.key() } else { events::shortcut(event)? };
        let response = match &*key {
            _ if event.default_prevented() => return None,
            "Tab" | "Shift" | "F5" => return None,
            _ if cover == Some(Cover::Blank) => Response::Show(None),
            " " if events::is_within(event, "button, a, summary") => return None,
            "." | "b" => Response::Show(Some(Cover::Blank)),
            "?" => Response::Show(Some(Cover::Keys)),
            key => Response::Act(self.action(key)?),
        };
        event.prevent_default();
        Some(response)
    }

    fn action(&self, key: &str) -> Option<Action> {
        match key {
            "PageDown" | "ArrowRight" | " " => self.click(1),
            "PageUp" | "ArrowLeft" => self.click(-1),
            "ArrowDown" => turn(self.view, self.slide, 1),
            "ArrowUp" => turn(self.view, self.slide, -1),
            _ if self.view != View::Play => None,
            _ => Some(Action::Play(Command::Real(real_toss_key(&self.faces, key)?))),
        }
    }

    /// A clicker's two buttons: toss and undo in play; elsewhere the steps of the working, then the slides.
    fn click(&self, by: isize) -> Option<Action> {
        if self.view == View::Play {
            return Some(if by > 0 { Action::Play(Command::Toss) } else { Action::Undo });
        }
        let step = self.step.min(self.steps.saturating_sub(1)).checked_add_signed(by);
        let step = step.filter(|&step| step < self.steps);
        step.map(|step| Choice::Step(step).into()).or_else(|| turn(self.view, self.slide, by))
    }
}

#[component]
pub fn KeyList() -> Html {
    let keys = [
        (say!(key_forward), say!(key_forward_does)),
        (say!(key_back), say!(key_back_does)),
        (say!(key_slides), say!(key_slides_does)),
        (say!(key_faces), say!(key_faces_does)),
        (say!(key_blank), say!(key_blank_does)),
        ("?".into(), say!(key_help_does)),
    ];
    html! {
        <DataTable class="list" header={vec![say!(column_key), say!(column_what_it_does)]}>
            for (key, effect) in keys {
                <tr><th scope="row">{ key }</th><td>{ effect }</td></tr>
            }
        </DataTable>
    }
}
