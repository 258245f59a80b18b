//! Coins and patterns.

pub mod coin;
pub mod pattern;
