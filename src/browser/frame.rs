//! The space that the page has: its window, an embed's frame, or the whole screen.

use super::{document, element, object, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

const SMALLEST_TEXT: f64 = 8.0;

pub fn size() -> (f64, f64) {
    let length = |value: Result<wasm_bindgen::JsValue, _>| {
        value.ok().and_then(|value| value.as_f64()).unwrap_or(0.0)
    };
    (length(window().inner_width()), length(window().inner_height()))
}

/// A figure is sized in ems throughout, so it is fitted to its box by finding the largest text at which
/// nothing spills. Unless `afresh` it only ever shrinks, which keeps it steady during play.
pub fn fit(largest: f64, afresh: bool) -> Option<()> {
    let frame: HtmlElement = element(".fitted")?.unchecked_into();
    let fits = || {
        frame.scroll_height() <= frame.client_height()
            && frame.scroll_width() <= frame.client_width()
    };
    let resize =
        |size: f64| frame.style().set_property("font-size", &(crate::layout::number(size) + "px"));
    if !afresh && fits() {
        return None;
    }
    let (mut low, mut high, mut size) = (SMALLEST_TEXT, largest, largest);
    while high - low > 0.3 {
        resize(size).ok()?;
        *if fits() { &mut low } else { &mut high } = size;
        size = low.midpoint(high);
    }
    resize(low).ok()
}

pub fn content_height() -> i32 {
    element("main").map_or(0, |main| main.scroll_height() + 1)
}

/// The height is no secret, so any host may hear it.
pub fn tell_host(height: i32) -> Option<()> {
    let message = object(&[("type", "penney:height".into()), ("height", height.into())]);
    window().parent().ok()??.post_message(&message, "*").ok()
}

pub fn fill_screen(wanted: bool) {
    match document().fullscreen_element() {
        None if wanted && document().fullscreen_enabled() => {
            _ = element("html").map(|root| root.request_fullscreen())
        }
        Some(_) if !wanted => document().exit_fullscreen(),
        _ => {}
    }
}

pub fn focus_main() {
    element("main").map(|main| main.unchecked_into::<HtmlElement>().focus());
}

/// Puts the reader at the top of a new view.
pub fn turn_page() {
    focus_main();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
