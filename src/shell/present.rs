//! Projector mode: one large figure at a time, driven by a clicker or by touch.

use super::alone::fitted;
use crate::figures::parts::{controls, div, group, literal, only_if, paragraph, table};
use crate::figures::{self, FIGURES, Figure, Page, Scene, events};
use crate::layout::Picture;
use crate::link::View;
use crate::state::{Action, Order, Overlay, Request};
use crate::views;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

fn slides(page: &Page) -> Vec<&'static Figure> {
    let view = page.state.display.view;
    let names = ["play", "walk", "table"];
    match view {
        View::Play => names.into_iter().filter_map(Figure::named).collect(),
        _ => FIGURES.iter().filter(|figure| figure.view == view).collect(),
    }
}

fn slide(page: &Page) -> (usize, &'static Figure) {
    let slides = slides(page);
    let place = page.state.display.slide.min(slides.len() - 1);
    (place, slides[place])
}

fn turn(page: &Page, by: isize) -> Option<Action> {
    let place = slide(page).0.checked_add_signed(by).filter(|&place| place < slides(page).len())?;
    Some(Action::Set("slide", (place + 1).to_string()))
}

/// A clicker's two buttons: toss and undo in play; elsewhere the steps of the working, then the slides.
fn click(page: &Page, by: isize) -> Option<Action> {
    if page.state.display.view == View::Play {
        return Some(if by > 0 { Action::Play(Order::Tosses(1)) } else { Action::Undo });
    }
    let steps = (slide(page).1.name == "equations" && !page.is_hidden())
        .then(|| figures::step_count(&page.scene().ok()?).ok())
        .flatten();
    let step = steps.and_then(|steps| {
        page.state.display.step.min(steps - 1).checked_add_signed(by).filter(|&step| step < steps)
    });
    step.map(|step| Action::Set("step", (step + 1).to_string())).or_else(|| turn(page, by))
}

pub fn key(page: &Page, event: &KeyboardEvent) -> Option<Action> {
    let state = &page.state;
    if !state.display.present || state.display.embed.is_some() || event.default_prevented() {
        return None;
    }
    // A clicker must work even if a field was left in focus.
    let is_clicker = event.key().starts_with("Page") && state.overlay.is_none();
    let key = if is_clicker { event.key() } else { events::shortcut(event)? };
    let action = match &*key {
        "Tab" | "Shift" | "F5" => None,
        _ if state.overlay == Some(Overlay::Blank) => Some(Action::Show(None)),
        " " if events::is_within(event, "button, a, summary") => None,
        "PageDown" | "ArrowRight" | " " => click(page, 1),
        "PageUp" | "ArrowLeft" => click(page, -1),
        "ArrowDown" => turn(page, 1),
        "ArrowUp" => turn(page, -1),
        "." | "b" => Some(Action::Show(Some(Overlay::Blank))),
        "?" => Some(Action::Show(Some(Overlay::Keys))),
        _ if state.display.view != View::Play => None,
        _ => figures::real_toss_key(&state.session.as_ref()?.game.real_faces(), &key)
            .map(|face| Action::Play(Order::Real(face))),
    }?;
    event.prevent_default();
    Some(action)
}

pub fn draw(page: &Page, scene: Option<&Scene>, instead: Html) -> Html {
    let ((place, figure), view) = (slide(page), page.state.display.view);
    let is_predicting = |scene: &&Scene| !page.is_hidden() || scene.session.tossed == 0;
    let prediction = scene.filter(is_predicting).map(views::prediction).unwrap_or_default();
    let link = page.state.link.clone();
    let open = move |name: String| {
        Action::Open(
            link.clone()
                .in_view(View::ALL.into_iter().find(|view| view.name() == name).unwrap_or(view)),
        )
    };
    let tossing = scene.filter(|_| view == View::Play).map(|scene| {
        group(vec![figures::real_toss_buttons(page, scene.game), page.button("Undo", Action::Undo)])
    });
    let show = |label, overlay| page.button(label, Action::Show(Some(overlay)));
    let bar = vec![
        controls(vec![
            page.select(
                "View",
                view.name(),
                &View::ALL.map(|view| (view.name(), views::entry(view).label)),
                Box::new(open),
            ),
            page.styled_button("", "‹", Some("Previous figure"), turn(page, -1)),
            literal("note", &format!("{} of {}", place + 1, slides(page).len())),
            page.styled_button("", "›", Some("Next figure"), turn(page, 1)),
        ]),
        controls(vec![tossing.unwrap_or_default()]),
        controls(vec![
            page.button(
                if page.is_hidden() { "Reveal" } else { "Hide" },
                Action::Set("hide", if page.is_hidden() { "" } else { "1" }.into()),
            ),
            only_if(page.address.is_some(), show("QR code", Overlay::QrCode)),
            show("Keys", Overlay::Keys),
            page.styled_button(
                "",
                "⤢",
                Some("Full screen"),
                Some(Action::Ask(Request::Present(true))),
            ),
            page.button("Exit", Action::Ask(Request::Present(false))),
        ]),
    ];
    let blank =
        page.styled_button("blank", "", Some("Show the page again"), Some(Action::Show(None)));
    group(vec![
        html! { <h1>{ figure.title }</h1> },
        prediction,
        fitted(page, Some(figure), scene, instead),
        div("bar", bar),
        only_if(page.state.overlay == Some(Overlay::Blank), blank),
    ])
}

pub fn keys() -> Html {
    let keys = [
        ("Page Down, → or Space", "Toss. In other views, the next step"),
        ("Page Up or ←", "Undo. In other views, the step before"),
        ("↓ and ↑", "The next and the previous figure"),
        ("H and T", "Enter a real toss (for cards and roulette, R and capital B)"),
        (". or b", "Blank the screen"),
        ("?", "This list"),
    ];
    table(
        "list",
        &["Key", "What it does"],
        keys.map(|(key, effect)| vec![key.into(), effect.into()]).into(),
    )
}

/// The same game and view, for a pupil's own screen.
pub fn qr_code(page: &Page) -> Html {
    const QUIET: i32 = 4;
    let link = page.state.link.clone().without(&["present", "slide", "tosses"]);
    let address = page.address.clone().unwrap_or_default() + &link.query();
    let Ok(code) = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Medium) else {
        return paragraph("This link is too long for a QR code.");
    };
    let side = f64::from(code.size() + 2 * QUIET);
    let modules = (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y));
    let mut picture = Picture::new(side, side);
    picture.block("white", (0.0, 0.0), (side, side));
    picture.path(
        "modules",
        modules.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect(),
    );
    div("qr", vec![page.svg(picture, "A QR code for the address below"), literal("", &address)])
}
