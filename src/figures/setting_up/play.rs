//! The controls for autoplay, real tosses and the seed.

use crate::context::{use_any_session, use_autoplay, use_dispatch, use_link};
use crate::figures::common::{ActionButton, KeyField, PageLink};
use crate::figures::stage::RealTossButtons;
use crate::model::link::{Key, Link};
use crate::model::{Action, Speed, View};
use crate::ui::{Menu, MenuItem};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn PlayOptions() -> Html {
    let link = Link::clone(&use_link());
    let session = use_any_session();
    let seed = session.as_ref().map(|session| session.seed.to_string()).unwrap_or_default();
    let opening = link.clone().at_the_opening();
    let scoreboard = link.in_view(View::Scoreboard);
    html! {
        <>
            <AutoplayOptions />
            <div class="controls">
                if let Some(session) = session {
                    <RealTossButtons game={session.game.clone()} />
                }
                <ActionButton label={say!(undo)} action={Action::Undo} />
            </div>
            <div class="controls">
                <KeyField label={say!(seed)} holds={Key::Seed} hint={seed.clone()} />
                <ActionButton label={say!(replay)} action={Action::Replay} />
                <ActionButton label={say!(new_seed)} action={Action::Restart} />
            </div>
            if !seed.is_empty() {
                <p class="note">{ say!(about_the_seed, seed) }</p>
            }
            <div class="controls">
                <PageLink class="pill" to={opening}>{ say!(play_a_match) }</PageLink>
                <PageLink class="pill" to={scoreboard}>{ say!(keep_score) }</PageLink>
            </div>
        </>
    }
}

#[component]
fn AutoplayOptions() -> Html {
    let autoplay = use_autoplay();
    let onchoose = use_dispatch().with(Action::Speed);
    let label = if autoplay.is_on { say!(pause) } else { say!(autoplay) };
    let items = MenuItem::for_variants(autoplay.speed, words::speed_name);
    html! {
        <div class="controls">
            <ActionButton {label} action={Action::Autoplay(!autoplay.is_on)} />
            <Menu<Speed> label={say!(speed)} {items} {onchoose} />
        </div>
    }
}
