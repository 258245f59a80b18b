//! A game: patterns, a coin and rules, checked once.

pub mod chain;
mod check;

use crate::fault::{Counted, Fault, Result, at_most, limits};
use crate::numbers::exact::is_chance;
use crate::race::Race;
use crate::race::coin::Coin;
use crate::race::pattern::{Face, Matcher, Pattern};
use crate::race::position::{Draw, Position};
use crate::rules::referee::{Referee, Ruling};
use crate::rules::{RuleSet, Rules};
use num_bigint::BigInt;
use std::fmt;
use std::sync::Arc;

/// Players' patterns racing on one coin. It is cheap to clone, and can be shared between threads.
///
/// ```
/// use penney::{Coin, Game, Length, ratio};
///
/// // THTH takes longer to appear than HTHH, and still wins the race.
/// let game = Game::new(Coin::fair("HT")?, &["THTH", "HTHH"])?;
/// assert_eq!(game.wait(0), Some(Length::Finite(ratio(20, 1))));
/// assert_eq!(game.wait(1), Some(Length::Finite(ratio(18, 1))));
/// assert_eq!(game.odds()?.wins[0], ratio(9, 14));
/// # Ok::<(), penney::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(crate) race: Race,
    limit: Option<usize>,
    rules: Arc<Rules>,
    pub(crate) referee: Arc<dyn Referee>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.race == other.race && self.limit == other.limit && self.rules == other.rules
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Game")
            .field("patterns", &self.all_spelt())
            .field("coin", self.coin())
            .field("rules", &self.rules)
            .field("limit", &self.limit)
            .finish()
    }
}

impl Game {
    /// The coin.
    pub fn coin(&self) -> &Coin {
        &self.race.coin
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.race.players()
    }

    /// The pattern of this player, counted from 0.
    pub fn pattern(&self, player: usize) -> &Pattern {
        self.race.pattern(player)
    }
}

/// Making games, with faults as data.
#[doc(hidden)]
impl Game {
    pub fn try_with_rules(rules: Rules, coin: Coin, patterns: &[&str]) -> Result<Self> {
        let set = rules.set();
        if let Rules::Leaky { stop } = &rules
            && !is_chance(stop)
        {
            return Err(Fault::NotAChance { value: stop.to_string() });
        }
        if !set.any_faces && !coin.faces().iter().copied().eq(set.faces.chars()) {
            return Err(Fault::FixedFaces { faces: set.faces });
        }
        at_most(limits::PLAYERS, patterns.len(), Counted::Players)?;
        let coin = if set.has_coin { coin } else { Coin::even(coin.faces().to_vec()) };
        let patterns = patterns.iter().map(|text| coin.try_pattern(text)).collect::<Result<_>>()?;
        let race =
            Race { coin: Arc::new(coin.with_extra_face(set.extra_face)), matchers: Arc::new([]) };
        let referee = rules.referee();
        Self { race, limit: set.default_limit, rules: Arc::new(rules), referee }
            .try_between(patterns)
    }

    pub fn try_with_limit(self, tosses: usize) -> Result<Self> {
        if tosses == 0 {
            return Err(Fault::ZeroLimit);
        }
        at_most(limits::LIMIT, tosses, Counted::TossesInLimit)?;
        self.check_size(tosses)?;
        Ok(Self { limit: Some(tosses), ..self })
    }

    pub fn try_between(&self, patterns: Vec<Pattern>) -> Result<Self> {
        self.check(&patterns)?;
        Ok(self.with_matchers(patterns.into_iter().map(Matcher::new).collect()))
    }

    pub fn joined_by(&self, pattern: Pattern) -> Result<Self> {
        self.try_between([self.patterns(), vec![pattern]].concat())
    }

    pub fn pair(&self, opening: &Pattern, reply: &Pattern) -> Result<Self> {
        self.try_between(vec![opening.clone(), reply.clone()])
    }

    /// Player 1 alone, waiting for a reply.
    pub fn opening(&self) -> Self {
        self.with_matchers(self.race.matchers[..1].into())
    }

    /// The same game with its faces equally likely.
    pub fn at_evens(&self) -> Self {
        self.with_coin(Coin::even(self.coin().faces().to_vec()))
    }
}

/// What the page asks of a game.
#[doc(hidden)]
impl Game {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn set(&self) -> &'static RuleSet {
        self.rules.set()
    }

    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    pub fn patterns(&self) -> Vec<Pattern> {
        self.race.matchers.iter().map(|matcher| matcher.pattern.clone()).collect()
    }

    pub fn spelt(&self, player: usize) -> String {
        self.coin().spell(self.pattern(player))
    }

    pub fn all_spelt(&self) -> Vec<String> {
        (0..self.players()).map(|player| self.spelt(player)).collect()
    }

    /// Whether Conway's formula answers this game.
    pub fn is_plain_race(&self) -> bool {
        self.set().is_plain_race && self.limit.is_none()
    }

    /// Every pattern of this length in order, unless there are more than `most` or it is past the limit.
    pub fn all_patterns(&self, length: usize, most: usize) -> Option<Vec<Pattern>> {
        if length > *self.set().lengths.end() {
            return None;
        }
        self.referee.patterns(&self.race, length, most)
    }

    /// The first few runs of tosses that count as this player's pattern.
    pub fn stands_for(&self, player: usize, most: usize) -> Vec<Pattern> {
        self.referee.stands_for(&self.race, self.pattern(player), most)
    }

    /// The faces that a real toss can show: none if a step is not a single face.
    pub fn real_faces(&self) -> Vec<char> {
        self.referee.real_faces(&self.race)
    }

    /// The face that would take this player one toss nearer.
    pub fn wanted(&self, at: &Position, player: usize) -> Face {
        self.race.wanted(at, player)
    }
}

/// What the rest of the solver builds on.
impl Game {
    fn with_matchers(&self, matchers: Arc<[Matcher]>) -> Self {
        let mut game = self.clone();
        game.race.matchers = matchers;
        game
    }

    pub(crate) fn with_coin(&self, coin: Coin) -> Self {
        let mut game = self.clone();
        game.race.coin = Arc::new(coin.with_extra_face(self.set().extra_face));
        game
    }

    /// One player's pattern with no rival and no limit.
    pub(crate) fn alone(&self, player: usize) -> Self {
        Self { limit: None, ..self.with_matchers(self.race.matchers[player..=player].into()) }
    }

    pub(crate) fn step(&self, at: &mut Position, draw: Draw) -> Ruling {
        self.referee.step(&self.race, at, draw)
    }

    pub(crate) fn draws(&self) -> Vec<(Draw, BigInt)> {
        self.referee.draws(&self.race)
    }

    pub(crate) fn lump(&self, at: Position) -> Position {
        self.referee.lump(&self.race, at)
    }

    pub(crate) fn clash(&self, first: &Pattern, second: &Pattern) -> bool {
        self.referee.clash(&self.race, first, second)
    }
}
