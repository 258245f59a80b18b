//! The toss with no coin: three numbers as sticks.

mod chance;
mod counting;
mod field;
mod secrets;
mod sticks;

pub use chance::{ChanceOfHeads, Excess};
pub use counting::Counting;
pub use secrets::SecretNumbers;
pub use sticks::Sticks;

use crate::model::link::Range;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RangeProps {
    pub range: Range,
}
