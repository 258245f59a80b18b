//! The sizes past which the solver refuses at once. A rule set may declare lower ones.

pub const PLAYERS: usize = 16;
pub const FACES: usize = 36;
/// In all patterns together.
pub const TOSSES: usize = 2000;
/// The largest toss limit.
pub const LIMIT: usize = 1000;
/// Tosses times the digits of the coin's total weight, which is about the size of the answer.
pub const ANSWER_DIGITS: usize = 8000;
/// Patterns tried in a search for the best reply, and patterns in a table.
pub const CANDIDATES: usize = 1024;
/// Nodes in a chain that has to be solved by elimination.
pub const NODES: usize = 250;
/// The highest power of p in a formula.
pub const DEGREE: usize = 200;
pub const SIMULATED_GAMES: u64 = 1_000_000_000_000;
/// Games in a match or an evening.
pub const MATCH: usize = 999;
/// The exact answers for a match or an evening grow with its length.
pub const BET_DIGITS: usize = 40_000;
/// In one number, or on one side of a fraction.
pub const NUMBER_DIGITS: usize = 30;
/// The toss limit under which the best reply is still sought at every p.
pub const BANDED_LIMIT: usize = 20;
