//! Why a row of results was not understood. Each variant holds the text at fault.

use crate::model::read::Misspelling;
use penney::page::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum RowFault {
    OpenQuotation,
    LacksANumber(String),
    /// A row among the groups that names both patterns, and has no numbers.
    StrayHeader,
    /// A number or a pattern past the last column.
    ExtraCell(String),
    /// One of several cells of tosses, which is neither one toss nor whole games.
    PartGame(String),
    Misspelt(Misspelling),
    Impossible(Refusal),
    Incomplete(String),
    TooManyWins(String),
    /// The wins do not suit the column that gives their total.
    WrongSum,
    MissingWins,
    NotWins(String),
}
