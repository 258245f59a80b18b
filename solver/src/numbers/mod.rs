//! Exact and random numbers. Nothing here knows of coins.

pub mod exact;
pub mod lifting;
pub mod linear;
mod modular;
pub mod numbering;
pub mod polynomial;
pub mod reading;
pub mod sparse;
pub mod stream;
