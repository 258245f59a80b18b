//! The controls that choose the game. They stay on the page when the link is at fault, to mend it.

mod options;
mod picker;
mod players;

pub use options::{CoinOptions, DisplayOptions, PlayOptions, RuleOptions};
pub use picker::PatternCoins;
pub use players::{Picker, TableLengths};
