//! What shows why an answer holds, and what to do with it.

pub mod bets;
pub mod branches;
pub mod fairness;
pub mod flow;
pub mod gamblers;
pub mod graph;
pub mod homework;
pub mod hustle;
pub mod leading;
pub mod matrix;
pub mod nocoin;
pub mod oddities;
pub mod paradox;
pub mod practice;
pub mod prospects;
pub mod setbacks;
pub mod sum;
pub mod tree;
pub mod windows;
pub mod working;
