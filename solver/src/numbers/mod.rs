//! Exact and random numbers. Nothing here knows of coins.

pub mod exact;
pub mod lifting;
pub mod linear;
mod modular;
pub mod polynomial;
pub mod reading;
pub mod roots;
pub mod sparse;
pub mod stream;

use std::hash::{BuildHasherDefault, DefaultHasher};

/// Numbers its items in the order of insertion, so a search can use it as its queue. The hasher
/// has fixed keys, since the default one would ask the system for entropy.
pub(crate) type IndexSet<T> = indexmap::IndexSet<T, BuildHasherDefault<DefaultHasher>>;
