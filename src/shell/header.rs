//! Play, Why and More, with Present, Share and the languages beside them.

use super::share::ShareDialog;
use crate::browser::frame;
use crate::context::{use_dispatch, use_link};
use crate::figures::PageLink;
use crate::language::LANGUAGES;
use crate::model::View;
use crate::model::link::{Choice, Link};
use crate::ui::{Button, Dropdown};
use crate::words::{self, say};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
}

#[component]
pub fn Header(&Props { view }: &Props) -> Html {
    let is_sharing = use_state(|| false);
    let share = {
        let is_sharing = is_sharing.setter();
        Callback::from(move |()| is_sharing.set(true))
    };
    let onclose = {
        let is_sharing = is_sharing.setter();
        Callback::from(move |()| is_sharing.set(false))
    };
    let present = use_dispatch().with(|()| {
        frame::fill_screen(true);
        Choice::Present(true).into()
    });
    let start = Link::clone(&use_link()).at_the_opening();
    html! {
        <>
            <header>
                <PageLink class="brand" to={start}>{ say!(brand) }</PageLink>
                <Navigation {view} />
                <div class="controls">
                    if view.can_be_projected() {
                        <Button label={say!(present)} onclick={present} />
                    }
                    <Button label={say!(share)} onclick={share} />
                    <Languages />
                </div>
            </header>
            if *is_sharing {
                <ShareDialog {onclose} />
            }
        </>
    }
}

#[component]
fn Navigation(&Props { view: current }: &Props) -> Html {
    let link = use_link();
    let (in_bar, in_menu) = View::VARIANTS.split_at(2);
    let to = |view| Link::clone(&link).in_view(view);
    let menu_class = classes!(in_menu.contains(&current).then_some("current"));
    html! {
        <nav aria-label={say!(views)}>
            for &view in in_bar {
                <PageLink to={to(view)} is_current={view == current}>
                    { words::view_label(view) }
                </PageLink>
            }
            <Dropdown label={say!(more_views)} class={menu_class}>
                for &view in in_menu {
                    <PageLink to={to(view)} is_current={view == current}>
                        <strong>{ words::view_label(view) }</strong>
                        { " " }
                        <span class="note">{ words::view_question(view) }</span>
                    </PageLink>
                }
            </Dropdown>
        </nav>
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
