//! A class's results: read from whatever a spreadsheet gives, and kept.

mod cells;
mod fault;
mod labels;
mod reader;
mod rows;
mod shelf;
#[cfg(test)]
mod tests;

pub use fault::RowFault;
pub use reader::MOST_WINS;
pub use rows::{Group, MOST_BYTES, Reading, Results};
pub use shelf::{Shelf, ShelfEdit};
