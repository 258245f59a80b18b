//! What the browser keeps: results for good, and games and matches for the life of their tab.

use super::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, Storage, StorageEvent};

const GAME: &str = "penney.game";
const MATCHES: &str = "penney.matches";

fn keys(storage: &Storage) -> Vec<String> {
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

/// Those of the storage that lasts, or `None` if it is refused.
pub fn lasting_keys() -> Option<Vec<String>> {
    Some(keys(&window().local_storage().ok()??))
}

pub fn stored(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

pub fn store(key: &str, value: &str) -> Option<()> {
    window().local_storage().ok()??.set_item(key, value).ok()
}

/// The key that another tab stored something under.
pub fn changed(event: &Event) -> Option<String> {
    event.unchecked_ref::<StorageEvent>().key()
}

/// If the tab's storage is full, the earlier games make way for this one.
pub fn keep_game(id: u64, text: &str) -> Option<()> {
    let storage = window().session_storage().ok()??;
    let keep = || storage.set_item(&format!("{GAME}.{id}"), text).ok();
    keep().or_else(|| {
        let earlier = keys(&storage).into_iter().filter(|key| key.starts_with(GAME));
        earlier.for_each(|key| _ = storage.remove_item(&key));
        keep()
    })
}

/// With no id, it is the one game that version 1 kept.
pub fn kept_game(id: Option<u64>) -> Option<String> {
    let key = id.map_or(GAME.into(), |id| format!("{GAME}.{id}"));
    window().session_storage().ok()??.get_item(&key).ok()?
}

pub fn keep_matches(text: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(MATCHES, text).ok()
}

pub fn kept_matches() -> Option<String> {
    window().session_storage().ok()??.get_item(MATCHES).ok()?
}
