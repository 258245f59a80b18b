//! A class's results: read from whatever a spreadsheet gives, and kept.
//!
//! Text is cut into rows (`cells`, `typed`). What each column holds is decided once for the whole
//! sheet (`header`, `stats`, `guess`, `decide`). Every row then fits those columns, says for itself
//! what it is (`plain`), or is marked as a fault (`reader`). The rows are summed (`pooled`) and
//! checked (`remarks`). The text is kept with its undo history (`history`, `saved`, `stored`).

mod cells;
mod columns;
mod decide;
mod fault;
mod guess;
mod header;
mod history;
mod labels;
mod plain;
mod pooled;
mod reader;
mod remarks;
mod rows;
mod saved;
mod spacing;
mod stats;
mod stored;
mod subject;
#[cfg(test)]
mod tests;
mod typed;

pub use cells::{count, needs_guard};
pub use columns::{Doubt, Role};
pub use fault::RowFault;
pub use history::Entries;
pub use plain::labelled_row;
pub use pooled::{MOST_BYTES, Results};
pub use reader::MOST_WINS;
pub use remarks::Remark;
pub use rows::{Group, Reading, Row};
pub use saved::{Change, ResultsEdit, SaveStatus, SavedResults, Storage};
pub use stored::Unreadable;
