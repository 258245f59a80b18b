//! What can be wrong with a game, as data. The words are for whoever shows it.

pub mod limits;
mod refusal;

pub use refusal::Refusal;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Why a game cannot be built or solved. A `key` names the value that was being read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany {
        things: Counted,
        most: usize,
        count: usize,
    },

    NotANumber {
        key: &'static str,
        text: String,
    },
    NumberTooLong {
        key: &'static str,
        text: String,
    },
    DividesByZero {
        key: &'static str,
        text: String,
    },
    ChanceAboveOne {
        key: &'static str,
        text: String,
    },
    NotAChoice {
        key: &'static str,
        text: String,
        choices: Vec<String>,
    },

    NotAChance {
        value: String,
    },
    WeightCount {
        faces: usize,
        weights: usize,
    },
    UnusableWeights,
    TooFewFaces {
        faces: String,
    },
    RepeatedFace {
        faces: String,
        face: char,
    },
    FixedFaces {
        faces: &'static str,
    },

    NotAFace {
        text: String,
        letter: char,
        place: usize,
        faces: Vec<char>,
    },
    EmptyPattern,
    /// The pattern was made for a coin with more faces.
    ForeignPattern,
    PatternLength {
        pattern: String,
        length: usize,
        shortest: usize,
        longest: usize,
    },
    NotAnOrder {
        pattern: String,
    },
    /// Players are counted from 0.
    SamePattern {
        players: [usize; 2],
        pattern: String,
    },
    EquivalentPatterns {
        players: [usize; 2],
        patterns: [String; 2],
    },
    NoPatterns,
    NeedsSecondPlayer,
    ZeroLimit,

    AnswerTooLong {
        digits: usize,
    },
    ChainTooLarge {
        most: usize,
    },
    NoReplyLeft,
    TooManyReplies,
    TableTooLarge {
        most: usize,
        length: usize,
    },
    OnlyOnePattern {
        length: usize,
    },
    TooManyGames,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Faces,
    Players,
    PlayersUnderRules,
    TossesInPatterns,
    TossesInLimit,
}

pub(crate) fn at_most(most: usize, count: usize, things: Counted) -> Result<()> {
    if count > most {
        return Err(Fault::TooMany { things, most, count });
    }
    Ok(())
}
