//! For the one who sets the bet: what to offer, and learning the replies.

mod crib;
mod drill;
mod openings;
mod other_replies;
mod prospects;

pub use crib::CribCard;
pub use drill::Practice;
pub use openings::EveryOpening;
pub use other_replies::OtherReplies;
pub use prospects::{MatchRisk, TheBet};

use penney::Game;
use penney::page::Terms;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BetProps {
    pub game: Game,
    pub terms: Terms,
}
