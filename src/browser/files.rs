//! Text and pictures going in and out of the page.

pub use super::sheets::{FileFault, SheetText, read_sheet};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveText)]
    pub fn save_text(name: &str, text: &str);
    #[wasm_bindgen(js_name = saveApp)]
    pub fn save_app();
    #[wasm_bindgen(js_name = saveSvg)]
    fn save_svg(name: &str, svg: js_sys::Promise, done: JsValue);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, done: JsValue);
    /// Returns whether the device has a share sheet to open.
    #[wasm_bindgen(js_name = openShareSheet)]
    pub fn open_share_sheet(url: &str, text: &str) -> bool;
}

#[wasm_bindgen(module = "/src/browser/snapshot.js")]
extern "C" {
    fn snapshot(frame: &Element, title: &str) -> js_sys::Promise;
}

#[wasm_bindgen(module = "/src/browser/fonts.js")]
extern "C" {
    #[wasm_bindgen(js_name = withFonts)]
    fn with_fonts(drawing: js_sys::Promise) -> js_sys::Promise;
}

/// Saves the figure in `frame` once it is finished, and calls `done` with the file's name if there
/// was one.
pub fn save_picture(
    frame: &Element,
    name: &str,
    title: &str,
    done: impl FnOnce(Option<String>) + 'static,
) {
    save_svg(name, with_fonts(snapshot(frame, title)), Closure::once_into_js(done));
}

/// Calls `done` with the text if it reached the clipboard.
pub fn copy(text: &str, done: impl FnOnce(Option<String>) + 'static) {
    copy_text(text, Closure::once_into_js(done));
}
