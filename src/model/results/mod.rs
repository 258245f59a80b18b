//! A class's results: read from whatever a spreadsheet gives, and kept.
//!
//! Text is cut into rows (`cells`, `typed`). What each column holds is decided once for the whole sheet
//! (`header`, `census`, `guess`, `columns`). Every row then fits those columns, says for itself what it is
//! (`plain`), or is marked (`reader`).

mod cells;
mod census;
mod columns;
mod fault;
mod guess;
mod header;
mod labels;
mod ledger;
mod plain;
mod pooled;
mod reader;
mod remarks;
mod saved;
mod stored;
mod subject;
#[cfg(test)]
mod tests;
mod typed;

pub use cells::{count, needs_guard};
pub use columns::{Doubt, Role};
pub use fault::RowFault;
pub use ledger::Entries;
pub use plain::labelled_row;
pub use pooled::{Group, MOST_BYTES, Reading, Results, Row};
pub use reader::MOST_WINS;
pub use remarks::Remark;
pub use saved::{Change, Keeping, ResultsEdit, SavedResults, Storage};
pub use stored::Unreadable;
