//! The answers to a game.

pub mod bias;
pub mod conway;
pub mod formula;
pub mod odds;
pub mod ranks;
pub mod reply;
pub mod rows;
pub mod table;
pub mod timeline;
#[cfg(test)]
mod two_roads;
