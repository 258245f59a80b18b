//! What a rule set declares about itself.

use std::ops::RangeInclusive;

pub struct RuleSet {
    pub name: &'static str,
    pub example: [&'static str; 2],
    /// The faces of the example, and of every game unless [`Self::any_faces`].
    pub faces: &'static str,
    pub any_faces: bool,
    /// A face that can come up but that no pattern may hold.
    pub extra_face: Option<char>,
    /// Whether the faces' weights matter.
    pub has_coin: bool,
    /// Whether every step tosses the coin, so that its chances can change from toss to toss.
    pub always_tosses: bool,
    /// Whether a pattern can be more than a plain run.
    pub takes_expressions: bool,
    /// Whether a game can start from tosses already made.
    pub can_resume: bool,
    pub unit: Unit,
    pub players: RangeInclusive<usize>,
    pub lengths: RangeInclusive<usize>,
    /// The most patterns in a table.
    pub table: usize,
    pub default_limit: Option<usize>,
    /// Whether swapping the players only swaps their chances.
    pub even_handed: bool,
    /// Whether a game is a walk on a finite chain.
    pub has_chain: bool,
    /// Whether it is the plain race, for which Conway's formula and the de Bruijn graph hold.
    pub is_plain_race: bool,
    /// Whether a position's points decide the game.
    pub shows_points: bool,
}

/// What one step of a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Toss,
    Card,
    Spin,
    Turn,
    Draw,
}

/// What most variants declare.
pub(super) const VARIANT: RuleSet = RuleSet {
    name: "",
    example: ["HHH", "THH"],
    faces: "HT",
    any_faces: true,
    extra_face: None,
    has_coin: true,
    always_tosses: true,
    takes_expressions: true,
    can_resume: true,
    unit: Unit::Toss,
    players: 2..=2,
    lengths: 1..=10,
    table: 64,
    default_limit: None,
    even_handed: true,
    has_chain: true,
    is_plain_race: false,
    shows_points: false,
};
