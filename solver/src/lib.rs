#![doc = include_str!("../README.md")]

mod explain;
mod fault;
mod game;
mod numbers;
mod play;
mod race;
mod rules;
mod solve;
mod work;

pub use fault::error::Error;
pub use game::Game;
pub use numbers::exact::{Fraction, ratio};
pub use play::{Play, Toss};
pub use race::coin::Coin;
pub use race::pattern::Pattern;
pub use solve::odds::{Bounds, Length, Odds, Outcome};

#[doc(hidden)]
pub use explain::nocoin;
#[doc(hidden)]
pub use fault::limits;
#[doc(hidden)]
pub use numbers::reading as number;

/// What the page is built on. Like everything hidden from the documentation, it may change in any release.
#[doc(hidden)]
pub mod page {
    pub use crate::explain::bets::{Bet, Matches, Stake};
    pub use crate::explain::graph::{Edge, Graph, Node};
    pub use crate::explain::paradox::slower_favourite;
    pub use crate::explain::working::{Line, Reason, Sum, Working};
    pub use crate::fault::error::{Result, at_most, grouped, listed, quoted};
    pub use crate::numbers::exact::approximate;
    pub use crate::play::sample::{Sample, band};
    pub use crate::play::simulate::Simulation;
    pub use crate::race::pattern::Face;
    pub use crate::rules::{Draw, Key, Position, RULE_SETS, RuleSet, Setting, choose, wheel};
    pub use crate::solve::bias::{Band, Curves, best_replies};
    pub use crate::solve::conway::Overlap;
    pub use crate::solve::formula::{Formula, Polynomial};
    pub use crate::solve::odds::Detail;
    pub use crate::solve::reply::{Reply, best as best_reply, ranked as ranked_replies};
    pub use crate::solve::table::Table;
    pub use crate::solve::timeline::Timeline;
    pub use crate::work::{Job, Work, finish};
}
