//! Excel's workbooks, new and old.

use crate::{Fault, MOST_BYTES, SheetText, cell, table};
use calamine::{Cell, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use std::io::Cursor;
use std::iter::from_fn;
use zip::ZipArchive;

/// An `.xlsx` is zipped XML, which takes about 20 bytes for each byte of text.
const MOST_UNZIPPED: u128 = 25 * MOST_BYTES as u128;

/// Cell by cell, since a whole range takes memory for its empty cells too.
pub fn read_xlsx(bytes: &[u8]) -> Result<SheetText, Fault> {
    let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Fault::NotASheet))?;
    if archive.decompressed_size().is_some_and(|size| size > MOST_UNZIPPED) {
        return Err(Fault::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Fault::NotASheet))?;
    let mut found = SheetText::default();
    for name in on_show(workbook.sheets_metadata())? {
        let mut reader = workbook.worksheet_cells_reader(&name).or(Err(Fault::NotASheet))?;
        let cells = from_fn(|| reader.next_cell().transpose()).map(|cell| {
            let cell = cell.or(Err(Fault::NotASheet))?;
            Ok(Cell::new(cell.get_position(), cell::text(&cell.get_value().clone().into())))
        });
        found.add(&name, cells)?;
    }
    Ok(found)
}

pub fn read_xls(bytes: &[u8]) -> Result<SheetText, Fault> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_BYTES;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => workbook,
        Err(XlsError::CellLimitExceeded { .. }) => return Err(Fault::TooLarge),
        Err(_) => return Err(Fault::NotASheet),
    };
    let mut found = SheetText::default();
    for name in on_show(workbook.sheets_metadata())? {
        let range = workbook.worksheet_range(&name).or(Err(Fault::NotASheet))?;
        let cells = range.used_cells().map(|(row, column, value)| {
            Ok(Cell::new((row as u32, column as u32), cell::text(value)))
        });
        found.add(&name, cells)?;
    }
    Ok(found)
}

/// Microsoft Forms keeps its own notes on a hidden sheet. A zip with no sheets is no workbook.
fn on_show(sheets: &[Sheet]) -> Result<Vec<String>, Fault> {
    if sheets.is_empty() {
        return Err(Fault::NotASheet);
    }
    let is_on_show = |sheet: &&Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    Ok(sheets.iter().filter(is_on_show).map(|sheet| sheet.name.clone()).collect())
}

impl SheetText {
    /// Takes the text of the first sheet that has any, and only the names of later ones.
    fn add(
        &mut self,
        name: &str,
        cells: impl Iterator<Item = Result<Cell<String>, Fault>>,
    ) -> Result<(), Fault> {
        let is_blank = |cell: &Cell<String>| cell.get_value().trim().is_empty();
        let mut filled = cells.filter(|cell| !cell.as_ref().is_ok_and(is_blank));
        if self.text.is_empty() {
            self.text = table::text(filled)?;
        } else if filled.next().is_some() {
            self.other_sheets.push(name.into());
        }
        Ok(())
    }
}
