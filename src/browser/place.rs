//! `place.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/place.js")]
extern "C" {
    /// From now on, Back, Forward and reload bring the reader back to where they had scrolled.
    #[wasm_bindgen(js_name = keepPlaces)]
    pub fn keep(is_return: bool);
    #[wasm_bindgen(js_name = holdPlace)]
    pub fn hold();
    /// Notes the reader's place under the present history entry.
    #[wasm_bindgen(js_name = notePlace)]
    pub(super) fn note(is_leaving: bool);
}
