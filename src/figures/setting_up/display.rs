//! The controls for the players' names, and for how the page looks.

use crate::context::{use_dispatch, use_lineup, use_link, use_look, use_names};
use crate::figures::common::ActionButton;
use crate::model::Action;
use crate::model::link::{Choice, Display, Format, Names, Theme};
use crate::ui::{Menu, MenuItem, TextField};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn DisplayOptions() -> Html {
    html! {
        <>
            <NameFields />
            <LookOptions />
        </>
    }
}

#[component]
fn NameFields() -> Html {
    let dispatch = use_dispatch();
    let names = use_names();
    let door = use_look().view.door();
    let players = use_lineup().texts.len();
    let field = |player: usize| {
        let label = say!(name_field, number = player + 1);
        let value = names.typed(player).to_owned();
        let hint = words::player_name(&Names::default(), door, player, players);
        let oninput = dispatch.with(move |name| Choice::Name(player, name).into());
        html! { <TextField {label} {value} {hint} {oninput} /> }
    };
    html! {
        <div class="controls">
            { for (0..players).map(field) }
        </div>
    }
}

#[component]
fn LookOptions() -> Html {
    let dispatch = use_dispatch();
    let look = use_look();
    let (Display { theme, .. }, _) = Display::read(&use_link());
    let formats = MenuItem::for_variants(look.format, words::format_name);
    let themes = MenuItem::for_variants(theme, words::theme_name);
    let choose_format = dispatch.with(|format| Choice::Format(format).into());
    let choose_theme = dispatch.with(|theme| Choice::Theme(theme).into());
    let toggle_hidden = Action::from(Choice::Hide(!look.hidden));
    html! {
        <div class="controls">
            <Menu<Format> label={say!(chances_as)} items={formats} onchoose={choose_format} />
            <Menu<Theme> label={say!(theme)} items={themes} onchoose={choose_theme} />
            <ActionButton label={say!(hide_answers)} pressed={look.hidden} action={toggle_hidden} />
        </div>
    }
}
