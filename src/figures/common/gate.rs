//! Keeps figures off the page until there is a game with odds.

use super::{ActionButton, Progress};
use crate::ask::questions::OddsOf;
use crate::ask::{Missing, use_draft};
use crate::context::{use_any_session, use_game_status, use_link, use_view_fault};
use crate::model::link::{Cause, Choice, Key, Link, LinkFault};
use crate::model::{Action, FigureName, GameStatus, Session, Shared};
use crate::ui::Alert;
use crate::words::{self, say};
use penney::{Game, Overlaps, Rules};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For a second gate on one page, which need not say again what is wrong.
    #[prop_or_default]
    pub quiet: bool,
    /// For children that need no game, and wait only for the view's own keys to be valid.
    #[prop_or_default]
    pub optional: bool,
    pub children: Html,
}

/// Gives its children the game and its session. Until it can, it shows progress or what is wrong.
#[component]
pub fn WithGame(Props { quiet, optional, children }: &Props) -> Html {
    let game_status = use_game_status();
    let view_fault = use_view_fault().0;
    let game = match &game_status {
        GameStatus::Ready(game) if !optional => Ok(game.clone()),
        GameStatus::Searching(progress) => Err(Missing::Working(*progress)),
        GameStatus::Faulty(fault) => Err(fault.clone().into()),
        GameStatus::Ready(_) => Err(Missing::unasked()),
    };
    let odds = use_draft(game.clone().map(OddsOf));
    let fault = match (&view_fault, &game_status) {
        (Some(fault), _) | (_, GameStatus::Faulty(fault)) => Some(fault.clone()),
        _ => None,
    };
    let ready = match view_fault {
        Some(fault) => Err(fault.into()),
        None if *optional => return children.clone(),
        None => odds.and(game),
    };
    match ready {
        Ok(game) => html! {
            <ContextProvider<Game> context={game}>
                <WithSession>{ children.clone() }</WithSession>
            </ContextProvider<Game>>
        },
        Err(_) if *quiet => Html::default(),
        Err(Missing::Working(progress)) => html! { <Progress {progress} /> },
        Err(Missing::Refused(why)) => html! { <FaultAlert {why} {fault} /> },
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
            <ContextProvider<Shared<Session>> {context}>
                { children.clone() }
            </ContextProvider<Shared<Session>>>
        }
    }
}

#[derive(PartialEq, Properties)]
struct FaultAlertProps {
    why: String,
    /// With none, the patterns are to blame.
    fault: Option<LinkFault>,
}

/// What is wrong, and a way out for when the field that holds it is not on this page.
#[component]
fn FaultAlert(FaultAlertProps { why, fault }: &FaultAlertProps) -> Html {
    let link = Link::clone(&use_link());
    // A misspelt pattern may be a good one for another coin.
    let (message, other_coin) = if let Some(fault) = fault
        && let LinkFault { key: Key::Patterns, cause: Cause::Misspelt(misspelling) } = fault
        && let Some(coin) = link.coin_for(&misspelling.text)
    {
        (words::coin_offer(misspelling, coin), Some(coin))
    } else {
        (why.clone(), None)
    };
    let (label, mended) = remedy(link, fault.as_ref().map_or(Key::Patterns, |fault| fault.key));
    html! {
        <Alert>
            <p>{ message }</p>
            <div class="controls">
                if let Some(coin) = other_coin {
                    <ActionButton
                        class="primary"
                        label={say!(remedy_coin, coin = words::coin_name(coin))}
                        action={Action::ChangeCoin(coin)}
                    />
                }
                <ActionButton {label} action={Action::Open(mended)} />
            </div>
        </Alert>
    }
}

/// The label of the button that mends this key, and the mended link.
fn remedy(link: Link, at_fault: Key) -> (String, Link) {
    match at_fault {
        Key::Embed => (say!(remedy_show_game), link.with(Key::Embed, FigureName::Play.name())),
        Key::Overlap => {
            (say!(remedy_no_overlaps), link.choosing(&Choice::Overlaps(Overlaps::Skipped)))
        }
        Key::Reply
            if link.raw(Key::Patterns).is_some() && link.named_rules() == Ok(Rules::Classic) =>
        {
            (say!(remedy_no_reply), link.without(&[Key::Reply]))
        }
        Key::Patterns | Key::Reply => (say!(remedy_example), link.playing(&Link::default())),
        key => (say!(remedy_leave_out, key = key.name()), link.without(&[key])),
    }
}
