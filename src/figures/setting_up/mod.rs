//! The controls that choose the game. They stay on the page when the link is at fault, to mend it.

mod coin;
mod options;
mod picker;
mod players;

pub use coin::{CoinOptions, MemoryOptions};
pub use options::{DisplayOptions, PlayOptions, RuleOptions};
pub use picker::PatternCoins;
pub use players::{MorePlayers, Picker, PlayersInLine, TableLengths};
