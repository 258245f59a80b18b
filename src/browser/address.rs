//! The address bar and history.

use super::{now, window};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The page's address without its query, if it is on the web.
pub fn hosted() -> Option<String> {
    let address = window().location().href().ok()?;
    address.starts_with("http").then(|| address.split(['?', '#']).next().map(String::from))?
}

pub fn was_reloaded() -> bool {
    let navigation = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation
        .and_then(|entry| js_sys::Reflect::get(&entry, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload")
}

/// Safari throws after 100 changes in 30 seconds, so after a burst they wait for a lull.
#[derive(Default)]
pub struct AddressBar {
    burst: (f64, u32),
    waiting: Option<(String, Timeout)>,
}

impl AddressBar {
    pub fn replace(&mut self, query: String) {
        self.burst = if now() > self.burst.0 + 30_000.0 {
            (now(), 1)
        } else {
            (self.burst.0, self.burst.1 + 1)
        };
        if self.burst.1 <= 25 {
            self.waiting = None;
            write(&query, false);
        } else {
            self.waiting = Some((query.clone(), Timeout::new(400, move || write(&query, false))));
        }
    }

    pub fn push(&mut self, query: &str) {
        if let Some((before, _)) = self.waiting.take() {
            write(&before, false);
        }
        write(query, true);
    }

    /// For when Back or Forward has set the address itself.
    pub fn forget(&mut self) {
        self.waiting = None;
    }
}

fn write(query: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    _ = match is_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(query)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(query)),
    };
}
