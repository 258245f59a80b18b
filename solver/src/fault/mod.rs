//! What can be wrong with a game.

pub mod error;
pub mod limits;
