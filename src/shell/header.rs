//! The five doors, with Present, Share and the languages beside them.

use crate::browser::frame;
use crate::context::{use_dispatch, use_link};
use crate::figures::PageLink;
use crate::language::LANGUAGES;
use crate::model::link::{Choice, Link};
use crate::model::{Door, View};
use crate::ui::{Button, Dropdown};
use crate::words::{self, say};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub onshare: Callback<()>,
}

#[component]
pub fn Header(Props { view, onshare }: &Props) -> Html {
    let link = use_link();
    let present = use_dispatch().with(|()| {
        frame::fill_screen(true);
        Choice::Present(true).into()
    });
    // A class's only slides hold the answer. Until that is out, its lesson is what to project.
    let is_secret = *view == View::Class && link.hide.value() != Some(&false);
    let to = |view| Link::clone(&link).in_view(view);
    html! {
        <header>
            <div class="top-bar">
                <PageLink class="brand" to={Link::clone(&link).at_the_opening()}>
                    { say!(brand) }
                </PageLink>
                <nav class="doors" aria-label={say!(views)}>
                    for &door in Door::VARIANTS {
                        <PageLink to={to(door.views()[0])} is_current={door == view.door()}>
                            { words::door_label(door) }
                        </PageLink>
                    }
                </nav>
                <div class="tools">
                    if view.can_be_projected() && !is_secret {
                        <Button class="project" label={say!(present)} onclick={present} />
                    }
                    <Button label={say!(share)} onclick={onshare} />
                    <Languages />
                </div>
            </div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct RoomsProps {
    pub view: View,
}

/// The views behind the open door, if it has several.
#[component]
pub fn Rooms(&RoomsProps { view: current }: &RoomsProps) -> Html {
    let link = use_link();
    let door = current.door();
    html! {
        if door.views().len() > 1 {
            <nav class="rooms" aria-label={words::door_label(door)}>
                for view in door.views() {
                    <PageLink to={Link::clone(&link).in_view(view)} is_current={view == current}>
                        { words::view_label(view) }
                    </PageLink>
                }
            </nav>
        }
    }
}

#[component]
fn Languages() -> Html {
    let link = use_link();
    let current = words::language();
    let to = |language| Link::clone(&link).choosing(Choice::Language(language));
    html! {
        <div class="languages">
            <Dropdown label="" name={say!(language_menu)} class="globe">
                for language in LANGUAGES.iter() {
                    <PageLink to={to(language)} is_current={language == current}>
                        <strong lang={language.code}>{ &language.name }</strong>
                    </PageLink>
                }
                <p class="note">{ say!(language_note) }</p>
            </Dropdown>
        </div>
    }
}
