//! The reader's languages, and `intl.js`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/intl.js")]
extern "C" {
    pub type Locale;
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Locale;
    #[wasm_bindgen(method)]
    pub fn grouped(this: &Locale, digits: &str) -> String;
    #[wasm_bindgen(method, js_name = percentSign)]
    pub fn percent_sign(this: &Locale) -> String;
    #[wasm_bindgen(method)]
    pub fn list(this: &Locale, items: &Array, is_choice: bool) -> String;
}

/// Tags such as `de-AT`, most wanted first.
pub fn preferred_tags() -> Vec<String> {
    super::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}
