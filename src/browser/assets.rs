//! Files that the page fetches only when it needs them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/assets.js")]
extern "C" {
    /// Gives a `Response`.
    #[wasm_bindgen(catch, js_name = fetchAsset)]
    pub async fn fetch(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchText)]
    async fn fetch_text(path: &str) -> Result<JsValue, JsValue>;
}

/// `path` is as in the source, such as `locales/de.ftl`.
pub async fn text(path: &str) -> Option<String> {
    fetch_text(path).await.ok()?.as_string()
}
