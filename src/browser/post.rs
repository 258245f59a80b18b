//! An embed in its post.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/browser/post.js")]
extern "C" {
    #[wasm_bindgen(js_name = setColour)]
    pub fn set_colour(element: &Element, name: &str, colour: Option<&[u8]>);
    #[wasm_bindgen(js_name = leastContrast)]
    pub fn least_contrast(element: &Element) -> f64;
    #[wasm_bindgen(js_name = joinChannel)]
    fn join(channel: &str, hear: JsValue);
    #[wasm_bindgen(js_name = sharePick)]
    pub fn share_pick(channel: &str, pick: &str);
}

pub fn join_channel(channel: &str, hear: impl Fn(String) + 'static) {
    join(channel, Closure::<dyn Fn(String)>::new(hear).into_js_value());
}
