//! A file's bytes in, and its text out.
//!
//! This is a wasm of its own, so that the page fetches it only when someone opens a file.

mod cell;
mod plain;
mod table;
mod workbook;

use wasm_bindgen::prelude::*;

/// The most text that a file may hold.
pub const MOST_BYTES: usize = 2_000_000;

#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default, PartialEq)]
pub struct SheetText {
    /// From a workbook, its first sheet that is not empty, with tabs between the cells.
    pub text: String,
    /// The names of a workbook's further sheets that are not empty.
    pub other_sheets: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    TooLarge,
    /// A damaged workbook, or another kind of file.
    NotASheet,
}

/// What JavaScript catches.
impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::TooLarge => "too-large".into(),
            Fault::NotASheet => "not-a-sheet".into(),
        }
    }
}

/// The first bytes tell the kind of file, since its name may be wrong.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Result<SheetText, Fault> {
    let sheet = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read_xlsx(bytes)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => workbook::read_xls(bytes)?,
        [b'%', b'P', b'D', b'F', ..] => return Err(Fault::NotASheet),
        _ => SheetText { text: plain::read(bytes)?, other_sheets: Vec::new() },
    };
    if sheet.text.len() > MOST_BYTES { Err(Fault::TooLarge) } else { Ok(sheet) }
}
