//! Reading a chosen file, with a second wasm that is fetched for the first one: the crate `sheets/`.

use super::{assets, object};
use js_sys::Uint8Array;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// A larger file is refused unread. This leaves room for a workbook's pictures.
const MOST_FILE_BYTES: f64 = 20_000_000.0;

// wasm-bindgen writes this script beside the page's own.
#[wasm_bindgen(raw_module = "./penney-sheets.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = default)]
    async fn start(options: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    fn read(bytes: &Uint8Array) -> Result<Sheet, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Sheet;
    #[wasm_bindgen(method, getter)]
    fn text(sheet: &Sheet) -> String;
    #[wasm_bindgen(method, getter)]
    fn other_sheets(sheet: &Sheet) -> Vec<String>;
}

thread_local! {
    static IS_LOADED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetText {
    pub text: String,
    /// The names of a workbook's further sheets with data, which were left out.
    pub other_sheets: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFault {
    TooLarge,
    NotASheet,
    /// The next file tries the download again.
    ReaderNotLoaded,
}

pub async fn read_sheet(file: &File) -> Result<SheetText, FileFault> {
    if file.size() > MOST_FILE_BYTES {
        return Err(FileFault::TooLarge);
    }
    load_reader().await.or(Err(FileFault::ReaderNotLoaded))?;
    let buffer = JsFuture::from(file.array_buffer()).await.or(Err(FileFault::NotASheet))?;
    match read(&Uint8Array::new(&buffer)) {
        Ok(sheet) => Ok(SheetText { text: sheet.text(), other_sheets: sheet.other_sheets() }),
        Err(thrown) if thrown == "too-large" => Err(FileFault::TooLarge),
        // A panic in the reader is caught here too, and leaves the page running.
        Err(_) => Err(FileFault::NotASheet),
    }
}

async fn load_reader() -> Result<(), JsValue> {
    if !IS_LOADED.get() {
        let wasm = assets::fetch("penney-sheets_bg.wasm").await?;
        start(object(&[("module_or_path", wasm)])).await?;
        IS_LOADED.set(true);
    }
    Ok(())
}
