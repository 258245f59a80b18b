//! An embed in its post.

use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver};

#[wasm_bindgen(module = "/src/browser/post.js")]
extern "C" {
    #[wasm_bindgen(js_name = setColour)]
    pub fn set_colour(element: &Element, name: &str, colour: Option<&[u8]>);
    #[wasm_bindgen(js_name = watchColours)]
    fn watch(element: &Element, tell: JsValue) -> MutationObserver;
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

/// Tells the two players' colours at an element, until the result is disconnected.
pub fn watch_colours(element: &Element, tell: impl Fn([[u8; 3]; 2]) + 'static) -> MutationObserver {
    let tell = move |channels: Vec<u8>| {
        if let (&[first, second], _) = channels.as_chunks() {
            tell([first, second]);
        }
    };
    watch(element, Closure::<dyn Fn(Vec<u8>)>::new(tell).into_js_value())
}
