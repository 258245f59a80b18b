//! Text and pictures going in and out of the page.

use super::element;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveText)]
    pub fn save_text(name: &str, text: &str);
    #[wasm_bindgen(js_name = saveApp)]
    pub fn save_app();
    #[wasm_bindgen(js_name = saveSvg)]
    fn save_svg(name: &str, svg: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, done: JsValue);
    /// Returns whether the device has a share sheet to open.
    #[wasm_bindgen(js_name = openShareSheet)]
    pub fn open_share_sheet(url: &str, text: &str) -> bool;
    #[wasm_bindgen(js_name = readChosenFile)]
    fn read_chosen_file(input: Element, most_bytes: usize, done: JsValue);
}

#[wasm_bindgen(module = "/src/browser/snapshot.js")]
extern "C" {
    fn snapshot(figure: Element, alt: &str) -> String;
}

pub fn save_picture(selector: &str, name: &str, alt: &str) {
    if let Some(figure) = element(selector) {
        save_svg(name, &snapshot(figure, alt));
    }
}

/// Calls `done` with the text if it reached the clipboard.
pub fn copy(text: &str, done: impl FnOnce(Option<String>) + 'static) {
    copy_text(text, Closure::once_into_js(done));
}

/// Calls `done` with the text of the file just chosen, unless it is too large or cannot be read.
pub fn read_chosen(input: Element, most_bytes: usize, done: impl FnOnce(Option<String>) + 'static) {
    read_chosen_file(input, most_bytes, Closure::once_into_js(done));
}
