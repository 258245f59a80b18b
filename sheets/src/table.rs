//! One sheet's cells as tab-separated text.

use crate::{Fault, MOST_BYTES};
use calamine::{Cell, Dimensions, Range};

/// It stops at the first cell that takes the text past [`MOST_BYTES`].
pub fn text(cells: impl Iterator<Item = Result<Cell<String>, Fault>>) -> Result<String, Fault> {
    let mut kept = Vec::new();
    let mut bytes = 0;
    let (mut start, mut end) = ((u32::MAX, u32::MAX), (0, 0));
    for cell in cells {
        let cell = cell?;
        let (row, column) = cell.get_position();
        start = (start.0.min(row), start.1.min(column));
        end = (end.0.max(row), end.1.max(column));
        bytes += cell.get_value().len() as u64;
        // Even an empty cell is followed by a tab.
        if bytes + Dimensions::new(start, end).len() > MOST_BYTES as u64 {
            return Err(Fault::TooLarge);
        }
        kept.push(cell);
    }
    let range = Range::from_sparse(kept).or(Err(Fault::TooLarge))?;
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    for row in range.rows() {
        writer.write_record(row).expect("rows of one length");
    }
    let bytes = writer.into_inner().expect("writing to memory");
    Ok(String::from_utf8(bytes).expect("text"))
}
