//! A class's results: read from whatever a spreadsheet gives, and kept.

mod cells;
mod labels;
mod reader;
mod rows;
mod shelf;
#[cfg(test)]
mod tests;

pub use rows::{Group, MOST_BYTES, Reading, Results};
pub use shelf::Shelf;
