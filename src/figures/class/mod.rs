//! A class's results: entering them, and comparing them with the exact chance.

mod carry_over;
mod chart;
mod comparison;
mod concerns;
mod entry;
mod file;
mod groups;
mod quick_row;
mod results;
mod storage;
mod understood;
mod votes;
mod worksheet;

pub use comparison::{Comparison, RunningShare};
pub use entry::{ResultsBox, UndoButtons};
pub use groups::GroupList;
pub use quick_row::QuickRow;
pub use results::use_results_for_a_link;
pub use understood::RowsUnderstood;
pub use votes::{HandsUp, Prediction, VoteSummary};
pub use worksheet::{PrintWorksheet, Worksheet};
