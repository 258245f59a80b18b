//! The toss limit, for what must be worded before there is a game.

use super::{Key, Link};
use penney::limits;

impl Link {
    /// Whether a limit is given, even one that will not do.
    pub fn has_limit(&self) -> bool {
        !matches!(self.count(Key::Limit, limits::LONG_LIMIT), Ok(None))
    }
}
