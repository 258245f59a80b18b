//! One number of an answer: in a table, and as a headline.

mod fact;
mod glance;
mod number;

pub use fact::{Fact, InFull, refused, row};
pub use glance::AtAGlance;
pub use number::Value;
