//! Projector mode: one large figure at a time, driven by a clicker or by touch.

mod bar;
mod keys;
mod qr_code;

use super::alone::Alone;
use crate::ask::questions::WorkingOf;
use crate::ask::{Missing, use_follow_up};
use crate::browser::frame;
use crate::context::{use_dispatch, use_link, use_look, use_seating};
use crate::figures::WithGame;
use crate::model::{FigureName, Seating, View};
use crate::ui::{Button, Dialog, events, use_window_event};
use crate::views::Prediction;
use crate::words::{self, say};
use bar::Bar;
use keys::{Clicker, KeyList, Response};
use qr_code::QrCode;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// What covers the figure.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Keys,
    QrCode,
    Blank,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub slide: usize,
}

#[component]
pub fn Projector(&Props { view, slide }: &Props) -> Html {
    let dispatch = use_dispatch();
    // A cell, because a second key can come before the first has been drawn.
    let covering = use_mut_ref(|| None);
    let redraw = use_force_update();
    let show = use_callback(covering.clone(), move |wanted, covering| {
        covering.replace(wanted);
        redraw.force_update();
    });
    let cover = *covering.borrow();
    let slides = view.slides();
    let slide = slide.min(slides.len() - 1);
    let name = slides[slide];

    let game = if let Seating::Seated(game) = use_seating() { Some(game) } else { None };
    let has_steps = (name == FigureName::Equations) & !use_look().hidden;
    let working = use_follow_up(
        game.clone().filter(|_| has_steps).map(WorkingOf).ok_or(Missing::Working(0.0)),
    );
    let clicker = Clicker {
        view,
        slide,
        step: use_link().step(),
        steps: working.map_or(0, |working| working.1.steps().len()),
        faces: game.as_ref().map(|game| game.real_faces()).unwrap_or_default(),
    };
    let shown = show.clone();
    use_window_event(
        "keydown",
        Callback::from(move |event: Event| {
            let cover = *covering.borrow();
            match clicker.respond(event.unchecked_ref(), cover) {
                Some(Response::Act(action)) => dispatch.send(action),
                Some(Response::Show(cover)) => shown.emit(cover),
                None => {}
            }
        }),
    );
    use_window_event("click", Callback::from(release_focus));

    let largest = use_callback((), |(_, height): (f64, f64), ()| height * 0.04);
    let onclose = show.reform(|()| None);
    html! {
        <>
            <h1>{ words::figure_title(name) }</h1>
            <WithGame quiet=true><Prediction /></WithGame>
            <Alone {name} {largest} />
            <Bar {view} {slide} {game} onshow={show.reform(Some)} />
            if cover == Some(Cover::Blank) {
                <Button class="blank" label="" name={say!(show_page_again)} onclick={onclose} />
            } else if cover == Some(Cover::Keys) {
                <Dialog title={say!(keys)} {onclose}><KeyList /></Dialog>
            } else if cover == Some(Cover::QrCode) {
                <Dialog title={say!(qr_title)} {onclose}><QrCode /></Dialog>
            }
        </>
    }
}

/// Space is a toss, so a button that was tapped must not keep the focus.
fn release_focus(event: Event) {
    let is_tap = event.unchecked_ref::<UiEvent>().detail() > 0;
    if is_tap && events::is_within(&event, "main button") {
        frame::focus_main();
    }
}
