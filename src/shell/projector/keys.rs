//! What a clicker or a keyboard does.

use super::Cover;
use crate::figures::real_toss_key;
use crate::model::{Action, Command};
use crate::ui::DataTable;
use crate::ui::events::{self, Shortcut};
use crate::words::say;
use yew::prelude::*;

/// What each key would do now.
#[derive(Clone, PartialEq)]
pub struct Clicker {
    /// A clicker's two buttons.
    pub forward: Option<Action>,
    pub back: Option<Action>,
    /// The next and the previous figure or stage.
    pub next: Option<Action>,
    pub previous: Option<Action>,
    /// Those whose letters enter a real toss.
    pub faces: Vec<char>,
}

pub enum Response {
    Act(Box<Action>),
    Show(Option<Cover>),
}

impl Clicker {
    pub fn respond(&self, event: &KeyboardEvent, cover: Option<Cover>) -> Option<Response> {
        let is_clicker = event.key().starts_with("Page");
        let is_arrow = matches!(&*event.key(), "ArrowRight" | "ArrowLeft") && !event.alt_key();
        if cover.is_some() && (is_clicker || is_arrow) {
            event.prevent_default();
            return Some(Response::Show(None));
        }
        // A clicker must work even if a field was left in focus.
        let key = if is_clicker && !events::is_within(event, "dialog") {
            Shortcut::of(event)
        } else {
            events::shortcut(event)?
        };
        if event.default_prevented() {
            return None;
        }
        let response = match self.meant(&key) {
            "Tab" | "Shift" | "F5" => return None,
            _ if cover == Some(Cover::Blank) => Response::Show(None),
            " " if events::is_within(event, "button, a, summary") => return None,
            "." | "b" => Response::Show(Some(Cover::Blank)),
            "?" => Response::Show(Some(Cover::Keys)),
            _ => Response::Act(Box::new(self.action(&key)?)),
        };
        event.prevent_default();
        Some(response)
    }

    /// A letter that is not Latin stands for the one in its place, unless it is a face.
    fn meant<'a>(&self, key: &'a Shortcut) -> &'a str {
        let is_face = key.to_uppercase().contains(&*self.faces) || key.contains(&*self.faces);
        key.latin.as_deref().filter(|_| !is_face).unwrap_or(key)
    }

    fn action(&self, key: &Shortcut) -> Option<Action> {
        match &**key {
            "PageDown" | "ArrowRight" | " " => self.forward.clone(),
            "PageUp" | "ArrowLeft" => self.back.clone(),
            "ArrowDown" => self.next.clone(),
            "ArrowUp" => self.previous.clone(),
            _ => Some(Action::Play(Command::Real(real_toss_key(&self.faces, key)?))),
        }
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
    let header = vec![say!(column_key), say!(column_what_it_does)];
    html! {
        <DataTable class="list" {header}>
            for (key, effect) in keys {
                <tr>
                    <th scope="row">{ key }</th>
                    <td>{ effect }</td>
                </tr>
            }
        </DataTable>
    }
}
