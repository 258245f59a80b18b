//! Keeps figures off the page until there is a game with odds.

use super::ActionButton;
use crate::ask::questions::OddsOf;
use crate::ask::{Missing, use_draft};
use crate::context::{Placing, use_any_session, use_link, use_look, use_seating, use_view_fault};
use crate::model::link::{Key, Link};
use crate::model::{Action, FigureName, Seating, Session, Shared};
use crate::ui::{Alert, Progress};
use crate::words::say;
use penney::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For a second gate on one page, which need not say again what is wrong.
    #[prop_or_default]
    pub quiet: bool,
    /// For children that can do without a game, and wait only for the view's own keys to be sound.
    #[prop_or_default]
    pub optional: bool,
    pub children: Html,
}

/// Gives its children the game and its session. Until it can, it shows progress or what is wrong.
#[component]
pub fn WithGame(Props { quiet, optional, children }: &Props) -> Html {
    let seating = use_seating();
    let is_preview = use_look().placing == Placing::Preview;
    let view_fault = use_view_fault().0.filter(|_| !is_preview);
    let game = match &seating {
        Seating::Seated(game) if !optional => Ok(game.clone()),
        Seating::Searching(progress) => Err(Missing::Working(*progress)),
        Seating::Faulty(fault) => Err(fault.clone().into()),
        Seating::Seated(_) => Err(Missing::Working(0.0)),
    };
    let odds = use_draft(game.clone().map(OddsOf));
    let key = match (&view_fault, &seating) {
        (Some(fault), _) | (_, Seating::Faulty(fault)) => fault.key,
        _ => Key::Patterns,
    };
    let ready = match view_fault {
        Some(fault) => Err(fault.into()),
        None if *optional => return children.clone(),
        None => odds.and(game),
    };
    match ready {
        Ok(game) => html! {
            <ContextProvider<Game> context={game}><WithSession>{ children.clone() }</WithSession></ContextProvider<Game>>
        },
        Err(_) if *quiet => Html::default(),
        Err(Missing::Working(done)) => html! { <Progress {done} /> },
        Err(Missing::Refused(why)) => {
            html! { <Alert><p>{ why }</p><Remedy at_fault={key} /></Alert> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct SessionProps {
    children: Html,
}

#[component]
fn WithSession(SessionProps { children }: &SessionProps) -> Html {
    let session = use_any_session();
    html! {
        if let Some(context) = session {
            <ContextProvider<Shared<Session>> {context}>{ children.clone() }</ContextProvider<Shared<Session>>>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RemedyProps {
    at_fault: Key,
}

/// A way out of any fault, for when the field that holds it is not on this page.
#[component]
fn Remedy(&RemedyProps { at_fault }: &RemedyProps) -> Html {
    let link = Link::clone(&use_link());
    let (label, mended) = match at_fault {
        Key::Embed => (say!(remedy_show_game), link.with(Key::Embed, FigureName::Play.name())),
        Key::Patterns | Key::Reply => (say!(remedy_example), link.playing(&Link::default())),
        key => (say!(remedy_leave_out, key = key.name()), link.without(&[key])),
    };
    html! { <div class="controls"><ActionButton {label} action={Action::Open(mended)} /></div> }
}
