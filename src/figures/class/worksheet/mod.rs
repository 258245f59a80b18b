//! A worksheet for the game on the page, and its answer key. The pupils' page gives nothing away.

mod equations;
mod pages;
mod tree;

use crate::browser;
use crate::context::{use_dispatch, use_game, use_lineup, use_link, use_look};
use crate::model::Action;
use crate::model::link::{Choice, Display, Handout};
use crate::ui::{Button, Disclosure, Menu, MenuItem, Screen};
use crate::words::say;
use pages::Pages;
use yew::prelude::*;

/// The choice of sheet, a look at it, and the button that prints it.
#[component]
pub fn PrintWorksheet() -> Html {
    let dispatch = use_dispatch();
    let (Display { handout, .. }, _) = Display::read(&use_link());
    let hidden = use_look().hidden;
    let game = use_game();
    // Some browsers print the address, where `reply=best` would tell pupils whom to back.
    let spelt_out = use_lineup().wants_reply.then(|| Action::race(&game.patterns()));
    let onchoose = dispatch.with(|handout| Choice::Handout(handout).into());
    let print = Callback::from(move |()| {
        if let Some(action) = &spelt_out {
            dispatch.send(action.clone());
        }
        _ = browser::window().print();
    });
    let item = |value: Handout, label| MenuItem {
        value,
        name: <&str>::from(value).into(),
        label,
        is_chosen: value == handout,
    };
    let items = vec![
        item(Handout::Equations, say!(handout_equations)),
        item(Handout::Tree, say!(handout_tree)),
    ];
    let note = if hidden { say!(worksheet_pages_hidden) } else { say!(worksheet_pages) };
    html! {
        <>
            <div class="controls">
                <Menu<Handout> label={say!(handout)} {items} {onchoose} />
                <Button label={say!(print_worksheet)} onclick={print} />
            </div>
            <p class="note">{ note }</p>
            <Disclosure label={say!(see_worksheet)}>
                <Worksheet />
            </Disclosure>
        </>
    }
}

#[component]
pub fn Worksheet() -> Html {
    // Paper is the same size whatever the window is.
    let paper = Screen { narrow: false, short: false, boundless: false };
    html! {
        <ContextProvider<Screen> context={paper}>
            <Pages />
        </ContextProvider<Screen>>
    }
}
