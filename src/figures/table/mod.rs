//! Figures about every pair of patterns: their odds, the best replies, and what beats what.

mod axes;
mod chase;
mod formats;
mod grid;
mod header;
mod heat_map;
mod key;
mod odds;
mod pair;
mod replies;
mod rings;

pub use chase::{SafePattern, chase_steps};
pub use odds::{AfterThePicture, OddsTable};
pub use replies::{BestReplies, RankedReplies};
pub use rings::WhatBeatsWhat;
