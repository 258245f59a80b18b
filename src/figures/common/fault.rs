//! What is wrong with the link, and a way out for when its field is not on this page.

use super::ActionButton;
use crate::context::use_link;
use crate::model::link::{Cause, Choice, Field, Key, Link, LinkFault};
use crate::model::read::{Misread, Offer};
use crate::model::{Action, FigureName};
use crate::ui::Alert;
use crate::words::{self, say};
use penney::{Overlaps, Rules};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub why: String,
    /// With none, the patterns are to blame.
    pub fault: Option<LinkFault>,
}

#[component]
pub fn FaultAlert(Props { why, fault }: &Props) -> Html {
    let link = use_link();
    let key = fault.as_ref().map_or(Key::Patterns, |fault| fault.key);
    let (message, buttons) = match fault.as_ref().map(|fault| &fault.cause) {
        Some(Cause::Unread { why: Misread::Ambiguous(offers), .. }) => {
            (why.clone(), offers.iter().map(|offer| offer_button(&link, key, offer)).collect())
        }
        // A misspelt pattern may be a good one for another coin.
        Some(Cause::Unread { why: Misread::Misspelt(misspelling), .. })
            if key == Key::Patterns
                && let Some(coin) = link.coin_for(&misspelling.text) =>
        {
            let label = say!(remedy_coin, coin = words::coin_name(coin));
            let action = Action::ChangeCoin(coin);
            let change = html! { <ActionButton class="primary" {label} {action} /> };
            (words::coin_offer(misspelling, coin), vec![change, remedy_button(&link, key)])
        }
        _ => (why.clone(), vec![remedy_button(&link, key)]),
    };
    html! {
        <Alert>
            <p>{ message }</p>
            <div class="controls">{ buttons }</div>
        </Alert>
    }
}

fn offer_button(link: &Link, key: Key, offer: &Offer) -> Html {
    let label = words::reading(link, key, offer);
    html! { <ActionButton {label} action={Action::Clarify(key, offer.clone())} /> }
}

fn remedy_button(link: &Link, at_fault: Key) -> Html {
    let link = link.clone();
    let is_own_race = link.patterns.is_given() && link.named_rules() == Some(Rules::Classic);
    let (label, mended) = match at_fault {
        Key::Embed => {
            (say!(remedy_show_game), Link { embed: Field::Value(FigureName::Play), ..link })
        }
        Key::Overlap => {
            (say!(remedy_no_overlaps), link.choosing(Choice::Overlaps(Overlaps::Skipped)))
        }
        Key::Reply if is_own_race => (say!(remedy_no_reply), link.without(&[Key::Reply])),
        Key::Patterns | Key::Pick | Key::Reply => {
            (say!(remedy_example), link.playing(&Link::default()))
        }
        key => (say!(remedy_leave_out, field = words::field_name(key)), link.without(&[key])),
    };
    html! { <ActionButton {label} action={Action::Open(mended)} /> }
}
