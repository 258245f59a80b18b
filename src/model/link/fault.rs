//! What can be wrong with a link.

use super::Key;
use super::spelling::Misspelling;
use penney::page::{Fault, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct LinkFault {
    pub key: Key,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Solver(Refusal),
    Misspelt(Misspelling),
    PastLimit {
        things: Limited,
        most: usize,
        count: usize,
    },
    NotWhole {
        text: String,
        least: u64,
        most: u64,
    },
    BothPAndWeights {
        p: String,
    },
    PNeedsTwoFaces {
        p: String,
        faces: String,
    },
    /// The key at fault is given as well as `cycle`.
    AlsoCycle,
    NotARun {
        text: String,
    },
    StatisticUnderRules,
    WholePatternOverlaps,
    NotAColour {
        text: String,
    },
    NotSeeded {
        text: String,
    },
    EvenMatch {
        games: usize,
    },
    NotAStake {
        text: String,
    },
    NotThreeNumbers {
        text: String,
    },
}

/// What one of the page's own limits counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limited {
    Players,
    PlayersWithReply,
    Weights,
    Ranks,
    RealTosses,
}

impl Key {
    pub fn fault(self, cause: impl Into<Cause>) -> LinkFault {
        LinkFault { key: self, cause: cause.into() }
    }
}

pub fn at_most(most: usize, count: usize, things: Limited) -> Result<(), Cause> {
    if count > most {
        return Err(Cause::PastLimit { things, most, count });
    }
    Ok(())
}

/// Says which key was being read when an error arose.
pub trait Blame<T> {
    fn blame(self, key: Key) -> Result<T, LinkFault>;
}

impl<T, E: Into<Cause>> Blame<T> for Result<T, E> {
    fn blame(self, key: Key) -> Result<T, LinkFault> {
        self.map_err(|cause| key.fault(cause))
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Solver(fault.into())
    }
}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        Self::Solver(refusal)
    }
}

impl From<Misspelling> for Cause {
    fn from(misspelling: Misspelling) -> Self {
        Self::Misspelt(misspelling)
    }
}
