//! `translated.js`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/translated.js")]
extern "C" {
    /// Keeps what Yew draws under `root` sound while a browser translates it.
    #[wasm_bindgen(js_name = shareWithTranslator)]
    pub fn share_with_translator(root: &Element);
}
