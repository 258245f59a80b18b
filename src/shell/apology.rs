//! What takes the page's place after a panic. Its markup is in `index.html`.

use crate::browser;
use crate::words::say;
use std::panic::PanicHookInfo;

pub fn show(panic: &PanicHookInfo) {
    console_error_panic_hook::hook(panic);
    // The console has the whole of it, with the stack.
    let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
    let place = panic.location().map_or_else(String::new, |place| {
        let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
        format!(" ({file}:{})", place.line())
    });
    set_text("#broken samp", &format!("{cause}{place}"));
    if let Some(root) = browser::element("html") {
        _ = root.set_attribute("data-broken", "");
    }
}

/// Done in advance, since the panic might be in the very code that finds words.
pub fn translate() {
    set_text("#broken h1", &say!(broken_title));
    set_text("#broken p", &say!(broken_note));
    set_text("#broken a", &say!(start_again));
    set_text("#broken a + a", &say!(broken_results));
    set_text("#broken .note span", &say!(broken_cause));
}

fn set_text(selector: &str, text: &str) {
    if let Some(element) = browser::element(selector) {
        element.set_text_content(Some(text));
    }
}
