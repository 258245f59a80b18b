//! The link to a figure, and the HTML that embeds it.

use super::Selectable;
use crate::browser::address;
use crate::context::{use_lineup, use_link};
use crate::export;
use crate::model::FigureName;
use crate::model::link::{Key, Link};
use crate::ui::TextField;
use crate::words::{self, say};
use std::cell::RefCell;
use yew::prelude::*;

thread_local! {
    /// So that it need be typed only once, however often the dialog is closed.
    static TYPED_HOST: RefCell<String> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
}

#[component]
pub fn Snippets(&Props { name }: &Props) -> Html {
    let redraw = use_force_update();
    let typed = TYPED_HOST.with_borrow(String::clone);
    let oninput = move |text| {
        TYPED_HOST.set(text);
        redraw.force_update();
    };
    let own = address::hosted();
    let address = own.clone().or_else(|| export::hosted_address(&typed));
    let why = if typed.is_empty() || address.is_some() {
        say!(host_why)
    } else {
        say!(host_not_an_address)
    };
    html! {
        <>
            if own.is_none() {
                <div class="host">
                    <TextField label={say!(host_question)} value={typed} hint="example.org/penney.html" {oninput} />
                    <p class="note">{ why }</p>
                </div>
            }
            if let Some(address) = address {
                <Addressed {name} {address} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AddressedProps {
    name: FigureName,
    address: String,
}

#[component]
fn Addressed(AddressedProps { name, address }: &AddressedProps) -> Html {
    let lineup = use_lineup();
    let shown = use_link();
    // The patterns are written out, so that the link does not depend on which example is the default.
    let link = Link::clone(&shown).between(&lineup.fields, lineup.wants_reply);
    let link = link.with(Key::Step, shown.get(Key::Step).unwrap_or(""));
    let embed =
        link.clone().without(&[Key::View, Key::Present, Key::Slide]).with(Key::Embed, name.name());
    let at = |link: Link| format!("{address}{}", link.query());
    let matchup = words::against(
        link.patterns()
            .into_iter()
            .chain(lineup.reply.clone())
            .map(|text| words::shortened(&text, 14)),
    );
    let title = say!(embed_title, matchup, title = words::figure_title(*name));
    html! {
        <>
            <Selectable label={say!(share_link)} text={at(link.in_view(name.home()))} />
            <Selectable label={say!(share_embed)} text={export::iframe(&at(embed.clone()), &title)} />
            <Selectable label={say!(share_following)} text={export::following_iframe(&at(embed.with(Key::Height, "auto")), &title)} />
        </>
    }
}
