//! The address bar and history. Each entry's state is the id of the session that was being played.

use super::{now, place, window};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

pub fn query() -> String {
    let location = window().location();
    let query = location.search().unwrap_or_default();
    // A colour that is typed with its # starts the fragment, and takes the rest of the query along.
    let is_cut = ["background=", "colours="].iter().any(|key| query.ends_with(key));
    if is_cut { query + &location.hash().unwrap_or_default() } else { query }
}

pub fn session_id() -> Option<u64> {
    window().history().ok()?.state().ok()?.as_string()?.parse().ok()
}

/// The page's address without its query, if it is on the web.
pub fn hosted() -> Option<String> {
    let address = window().location().href().ok()?;
    address.starts_with("http").then(|| address.split(['?', '#']).next().map(String::from))?
}

/// Whether the page was loaded by a reload, Back or Forward, and not by following a link.
pub fn is_return() -> bool {
    let entries = window().performance().map(|timing| timing.get_entries_by_type("navigation"));
    let kind =
        entries.and_then(|entries| js_sys::Reflect::get(&entries.get(0), &"type".into()).ok());
    kind.is_some_and(|kind| kind == "reload" || kind == "back_forward")
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub query: String,
    pub session_id: Option<u64>,
}

/// Safari throws after 100 changes in 30 seconds, so after a burst they wait for a lull.
#[derive(Default)]
pub struct AddressBar {
    burst_began: f64,
    changes_in_burst: u32,
    waiting: Option<(Entry, Timeout)>,
}

impl AddressBar {
    pub fn replace(&mut self, entry: Entry) {
        if now() > self.burst_began + 30_000.0 {
            self.burst_began = now();
            self.changes_in_burst = 0;
        }
        self.changes_in_burst += 1;
        if self.changes_in_burst <= 40 {
            self.waiting = None;
            write(&entry, false);
        } else {
            self.waiting = Some((entry.clone(), Timeout::new(400, move || write(&entry, false))));
        }
    }

    pub fn push(&mut self, entry: &Entry) {
        if let Some((before, _)) = self.waiting.take() {
            write(&before, false);
        }
        write(entry, true);
    }

    /// For when Back or Forward has set the address itself.
    pub fn forget(&mut self) {
        self.waiting = None;
    }
}

fn write(Entry { query, session_id }: &Entry, is_new: bool) {
    let Ok(history) = window().history() else { return };
    let state = JsValue::from(session_id.map(|id| id.to_string()));
    if is_new {
        place::note(true);
    }
    _ = if is_new {
        history.push_state_with_url(&state, "", Some(query))
    } else {
        history.replace_state_with_url(&state, "", Some(query))
    };
    place::note(false);
}
