//! The rule sets side by side.

mod chart;
mod example;
mod strip;
mod twist;

pub use chart::FairnessChart;
pub use twist::Thumbnail;
