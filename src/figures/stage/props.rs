//! Props that several parts of the stage share.

use crate::model::{Session, Shared, Throw};
use yew::prelude::*;

/// The props of a part that animates a toss.
#[derive(Clone, PartialEq, Properties)]
pub struct StageProps {
    /// The session up to the last toss that has landed.
    pub landed: Shared<Session>,
    /// The same session, with any toss that is still being animated.
    pub latest: Shared<Session>,
    #[prop_or_default]
    pub throw: Option<Throw>,
}

impl StageProps {
    /// Whether the latest toss has yet to land.
    pub fn is_in_the_air(&self) -> bool {
        self.landed != self.latest
    }
}

/// The props of a part that changes when a toss lands.
#[derive(PartialEq, Properties)]
pub struct SessionProps {
    pub session: Shared<Session>,
}
