#![doc = include_str!("../README.md")]

mod bets;
mod bias;
mod bytewise;
mod chain;
mod coin;
mod conway;
mod error;
mod exact;
mod formula;
mod game;
mod graph;
mod linear;
mod odds;
mod paradox;
mod pattern;
mod play;
mod reply;
mod rows;
mod rules;
mod sample;
mod simulate;
mod stream;
mod table;
mod timeline;
#[cfg(test)]
mod two_roads;
mod work;
mod working;

pub use coin::Coin;
pub use error::Error;
pub use exact::{Fraction, ratio};
pub use game::Game;
pub use odds::{Bounds, Length, Odds, Outcome};
pub use pattern::Pattern;
pub use play::{Play, Toss};

#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod nocoin;
#[doc(hidden)]
pub mod number;

/// What the page is built on. Like everything hidden from the documentation, it may change in any release.
#[doc(hidden)]
pub mod page {
    pub use crate::bets::{Bet, Matches, Stake};
    pub use crate::bias::{Band, Curves, best_replies};
    pub use crate::conway::Overlap;
    pub use crate::error::{Result, at_most, grouped, listed, quoted};
    pub use crate::exact::approximate;
    pub use crate::formula::{Formula, Polynomial};
    pub use crate::graph::{Edge, Graph, Node};
    pub use crate::odds::Detail;
    pub use crate::paradox::slower_favourite;
    pub use crate::pattern::Face;
    pub use crate::reply::{Reply, best as best_reply, ranked as ranked_replies};
    pub use crate::rules::{Draw, Key, Position, RULE_SETS, RuleSet, Setting, choose, wheel};
    pub use crate::sample::{Sample, band};
    pub use crate::simulate::Simulation;
    pub use crate::table::Table;
    pub use crate::timeline::Timeline;
    pub use crate::work::{Job, Work, finish};
    pub use crate::working::{Line, Reason, Sum, Working};
}
