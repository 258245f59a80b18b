//! The controls that choose the game. They stay on the page when the link is at fault, so that the
//! reader can mend it.

mod coin;
mod display;
mod lengths;
mod line;
mod picker;
mod play;
mod players;
mod rules;

pub use coin::{CoinOptions, MemoryOptions};
pub use display::DisplayOptions;
pub use lengths::{TableLengths, length_buttons};
pub use line::GameLine;
pub use picker::PatternCoins;
pub use play::PlayOptions;
pub use players::{BestReplyButton, MorePlayers, Picker, PlayersInLine, ReplyLabel};
pub use rules::RuleOptions;
