//! The few things that components read from an event.

use std::ops::Deref;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// The text of an input, a select or a text area, which all call it `value`.
pub fn value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Cancels a paste into a text area if it `is_taken`, and returns the text that it would have made.
pub fn take_paste(event: &Event, is_taken: impl Fn(&str) -> bool) -> Option<String> {
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let pasted = clipboard.get_data("text").ok().filter(|pasted| is_taken(pasted))?;
    event.prevent_default();
    let area = event.target_unchecked_into::<HtmlTextAreaElement>();
    let text = js_sys::JsString::from(area.value());
    let before = String::from(text.slice(0, area.selection_start().ok()??));
    let after = String::from(text.slice(area.selection_end().ok()??, text.length()));
    Some(before + &pasted + &after)
}

/// Where the pointer is in its target, from 0 to 1 across and down.
pub fn pointer(event: &MouseEvent) -> (f64, f64) {
    let target = event.target_unchecked_into::<Element>();
    let share = |offset: i32, size: i32| (f64::from(offset) / f64::from(size)).clamp(0.0, 0.99999);
    (
        share(event.offset_x(), target.client_width()),
        share(event.offset_y(), target.client_height()),
    )
}

/// A key that is pressed as a command. It reads as the text that it typed.
pub struct Shortcut {
    typed: String,
    /// What an American keyboard has in the same place, if the letter typed is not Latin.
    pub latin: Option<String>,
}

impl Shortcut {
    pub fn of(event: &KeyboardEvent) -> Self {
        let typed = event.key();
        let latin = match &*event.code() {
            _ if !typed.starts_with(is_other_alphabet) => None,
            "Period" => Some(".".into()),
            code if event.shift_key() => code.strip_prefix("Key").map(str::to_uppercase),
            code => code.strip_prefix("Key").map(str::to_lowercase),
        };
        Self { typed, latin }
    }
}

/// In Unicode, Greek is the first alphabet after Latin and its accents.
fn is_other_alphabet(letter: char) -> bool {
    letter.is_alphabetic() && letter >= '\u{370}'
}

impl Deref for Shortcut {
    type Target = str;

    fn deref(&self) -> &str {
        &self.typed
    }
}

impl PartialEq<&str> for Shortcut {
    fn eq(&self, key: &&str) -> bool {
        self.typed == *key
    }
}

/// The key, unless it is part of a browser shortcut or is being typed into a field.
pub fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    let key = Shortcut::of(event);
    // A number field has no use for letters or arrows. It needs its point, or 2.5 would become 25.
    let edits_a_number = matches!(&*key, "Backspace" | "Delete" | ".") || key.parse::<u8>().is_ok();
    let fields = if edits_a_number { "input" } else { "input:not([type=number])" };
    let is_typing = is_within(event, fields) || is_within(event, "textarea, select, dialog");
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    (!is_typing && !has_modifier).then_some(key)
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().and_then(|target| target.closest(selector).ok()?).is_some()
}

/// The cell that an arrow key, Home or End leads to in a square table.
pub fn cell_after_key(
    event: &KeyboardEvent,
    (row, column): (usize, usize),
    size: usize,
    step: usize,
) -> Option<(usize, usize)> {
    let (row, column) = match &*event.key() {
        "ArrowUp" => (row.saturating_sub(step), column),
        "ArrowDown" => (row + step, column),
        "ArrowLeft" => (row, column.saturating_sub(step)),
        "ArrowRight" => (row, column + step),
        "Home" => (row, 0),
        "End" => (row, size),
        _ => return None,
    };
    event.prevent_default();
    Some((row.min(size - 1), column.min(size - 1)))
}

pub fn focus_cell(event: &Event, (row, column): (usize, usize)) -> Option<()> {
    let table = event.target_unchecked_into::<Element>().closest("table").ok()??;
    let selector = format!("tbody tr:nth-child({}) td:nth-of-type({}) button", row + 1, column + 1);
    table.query_selector(&selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
