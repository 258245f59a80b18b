//! Data turned into what a reader sees. Every sentence comes whole from the catalogue.

pub mod catalogue;
mod commentary;
pub mod digits;
mod faces;
mod faults;
mod link_faults;
mod numbers;
mod patterns;
mod players;
mod questions;
mod results;
mod rules;
mod talk;
mod text;
mod titles;
mod verdict;
mod working;

pub(crate) use catalogue::say;
pub use catalogue::{SLOT, ToArgument, message, slot};
pub use commentary::*;
pub use digits::{RAISED, lowered, raised};
pub use faces::*;
pub use faults::{coin_offer, notice, refusal};
pub use link_faults::{field_name, link_fault, reading};
pub use numbers::*;
pub use patterns::*;
pub use players::*;
pub use questions::*;
pub use results::*;
pub use rules::*;
pub use talk::*;
pub use text::*;
pub use titles::*;
pub use verdict::*;
pub use working::*;
