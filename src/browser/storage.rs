//! What the browser keeps: results for good, and a projector's game for the life of its tab.

use super::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

const GAME: &str = "penney.game";

/// Every key and value, or `None` if storage is refused.
pub fn everything() -> Option<Vec<(String, String)>> {
    let storage = window().local_storage().ok()??;
    let entry = |index| {
        let key = storage.key(index).ok()??;
        storage.get_item(&key).ok()?.map(|value| (key, value))
    };
    Some((0..storage.length().ok()?).filter_map(entry).collect())
}

pub fn store(key: &str, value: &str) -> Option<()> {
    window().local_storage().ok()??.set_item(key, value).ok()
}

/// The key and value that another tab stored.
pub fn changed(event: &Event) -> Option<(String, String)> {
    let event: &StorageEvent = event.unchecked_ref();
    event.key().zip(event.new_value())
}

pub fn keep_game(key: &str, journal: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(GAME, &format!("{key}\n{journal}")).ok()
}

pub fn kept_game() -> Option<(String, String)> {
    let kept = window().session_storage().ok()??.get_item(GAME).ok()??;
    kept.split_once('\n').map(|(key, journal)| (key.into(), journal.into()))
}
