//! What shows why an answer holds, and what to do with it.

pub mod bets;
pub mod fairness;
pub mod graph;
pub mod hustle;
pub mod leading;
pub mod nocoin;
pub mod oddities;
pub mod paradox;
pub mod prospects;
pub mod tree;
pub mod working;
