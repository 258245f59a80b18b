//! Projector mode: one large figure at a time, or the lesson, driven by a clicker or by touch.

mod bar;
mod keys;
mod lesson;
mod slides;

use crate::browser::frame;
use crate::context::{use_dispatch, use_game_status, use_link, use_look};
use crate::figures::QrCode;
use crate::model::link::{Key, Link};
use crate::model::{GameStatus, View};
use crate::ui::{Button, Dialog, events, use_window_event};
use crate::words::{self, say};
use keys::{Clicker, KeyList, Response};
pub use lesson::Lesson;
pub use slides::Slides;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// What covers the figure.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Keys,
    QrCode,
    Blank,
}

/// The context through which the bar puts up a cover.
#[derive(Clone, PartialEq)]
struct ShowCover(Callback<Cover>);

#[derive(PartialEq, Properties)]
struct Props {
    clicker: Clicker,
    children: Html,
}

/// Listens to the clicker, and draws any cover.
#[component]
fn Projector(Props { clicker, children }: &Props) -> Html {
    let dispatch = use_dispatch();
    // A cell, because a second key can come before the first has been drawn.
    let latest_cover = use_mut_ref(|| None);
    let redraw = use_force_update();
    let show = use_callback(latest_cover.clone(), move |cover, latest_cover| {
        latest_cover.replace(cover);
        redraw.force_update();
    });
    let cover = *latest_cover.borrow();
    let onkeydown = {
        let show = show.clone();
        let clicker = clicker.clone();
        Callback::from(move |event: Event| {
            let cover = *latest_cover.borrow();
            match clicker.respond(event.unchecked_ref(), cover) {
                Some(Response::Act(action)) => dispatch.send(*action),
                Some(Response::Show(cover)) => show.emit(cover),
                None => {}
            }
        })
    };
    use_window_event("keydown", onkeydown);
    use_window_event("click", Callback::from(release_focus));

    let context = ShowCover(show.reform(Some));
    let onclose = show.reform(|()| None);
    html! {
        <>
            <ContextProvider<ShowCover> {context}>
                { children.clone() }
            </ContextProvider<ShowCover>>
            if cover == Some(Cover::Blank) {
                <Button class="blank" label="" name={say!(show_page_again)} onclick={onclose} />
            } else if cover == Some(Cover::Keys) {
                <Dialog title={say!(keys)} {onclose}><KeyList /></Dialog>
            } else if cover == Some(Cover::QrCode) {
                <Dialog title={say!(qr_title)} {onclose}><ForPupils /></Dialog>
            }
        </>
    }
}

/// Where the class is tossing, a scoreboard for each pair. Elsewhere, the same view.
#[component]
fn ForPupils() -> Html {
    let here = Link::clone(&use_link());
    let view = use_look().view;
    let is_tossing = matches!(view, View::Play | View::Class);
    let game_status = use_game_status();
    let link = if let GameStatus::Ready(game) = game_status
        && is_tossing
        && !game.real_faces().is_empty()
    {
        Link::for_pupils(&game, words::language())
    } else {
        here.without(&[Key::Present, Key::Lesson, Key::Slide, Key::Seeded, Key::Tosses])
    };
    html! { <QrCode {link} /> }
}

/// Space is a toss, so a button that was tapped must not keep the focus.
fn release_focus(event: Event) {
    let is_tap = event.unchecked_ref::<UiEvent>().detail() > 0;
    if is_tap
        && events::is_within(&event, "main button")
        && !events::is_within(&event, "form, dialog")
    {
        frame::focus_main();
    }
}

/// The largest text in a figure, for a window of this width and height.
fn largest_text((width, height): (f64, f64)) -> f64 {
    (height * 0.055).min(width * 0.045)
}
