//! What shows why an answer holds, and what to do with it.

pub mod bets;
pub mod graph;
pub mod nocoin;
pub mod paradox;
pub mod working;
