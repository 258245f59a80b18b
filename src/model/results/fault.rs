//! Why a row of results was not understood. Each variant holds the text at fault.

use crate::model::link::Misspelling;
use penney::page::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum RowFault {
    OpenQuotation,
    LacksANumber(String),
    OtherPatterns(Vec<String>),
    OneColumn(String),
    SpreadTosses,
    Misspelt(Misspelling),
    Impossible(Refusal),
    Incomplete(String),
    UnclearWins,
    TooManyWins(String),
    MissingWins,
    NotWins(String),
}
