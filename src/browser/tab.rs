//! Text that is kept for the life of the tab, unless storage is refused.

use super::window;

pub fn kept(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn keep(key: &str, text: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(key, text).ok()
}
