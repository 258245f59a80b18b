//! Exact and random numbers. Nothing here knows of coins.

pub mod exact;
pub mod linear;
pub mod polynomial;
pub mod reading;
pub mod stream;
