//! A game: patterns, a coin and rules, checked once.

pub mod chain;

use crate::fault::error::{Error, Result, at_most, grouped, invalid, quoted};
use crate::fault::limits;
use crate::race::coin::Coin;
use crate::race::pattern::{Face, Matcher, Pattern};
use crate::rules::{Position, RULE_SETS, RuleSet, Rules, Setting};
use crate::solve::odds::{Detail, Length, Odds};
use crate::work::{Work, finish};
use std::rc::Rc;

/// Players' patterns racing on one coin.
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
    coin: Rc<Coin>,
    pub(crate) matchers: Vec<Matcher>,
    limit: Option<usize>,
    set: &'static RuleSet,
    settings: Vec<Setting>,
    pub(crate) rules: Rc<dyn Rules>,
}

impl Game {
    /// The classic race between these patterns, one for each player.
    pub fn new(coin: Coin, patterns: &[&str]) -> Result<Self> {
        Self::under(RULE_SETS[0], Vec::new(), coin, patterns)
    }

    /// A game under named rules, with any of that rule set's keys.
    ///
    /// ```
    /// use penney::{Coin, Game, ratio};
    ///
    /// let keys = [("ties", "restart")];
    /// let game = Game::variant("two-coin", &keys, Coin::fair("HT")?, &["HT", "HH"])?;
    /// assert_eq!(game.odds()?.wins[0], ratio(5, 8));
    /// # Ok::<(), penney::Error>(())
    /// ```
    pub fn variant(
        rules: &str,
        keys: &[(&str, &str)],
        coin: Coin,
        patterns: &[&str],
    ) -> Result<Self> {
        let set = RuleSet::named(rules)?;
        let settings = set.keys.iter().map(|key| {
            key.read(
                keys.iter().find(|given| given.0 == key.name).map_or(key.default, |given| given.1),
            )
        });
        if !set.any_faces && !coin.faces().iter().copied().eq(set.faces.chars()) {
            return invalid(format!("These rules use the faces {}.", set.faces));
        }
        let coin = if set.has_coin { coin } else { Coin::fair(&String::from_iter(coin.faces()))? };
        Self::under(set, settings.collect::<Result<_>>()?, coin, patterns)
    }

    fn under(
        set: &'static RuleSet,
        settings: Vec<Setting>,
        coin: Coin,
        patterns: &[&str],
    ) -> Result<Self> {
        at_most(limits::PLAYERS, patterns.len(), "players")?;
        let patterns = patterns.iter().map(|text| coin.pattern(text)).collect::<Result<_>>()?;
        let (rules, limit) = ((set.build)(&settings), set.default_limit);
        Self { coin: Rc::new(coin), matchers: Vec::new(), limit, set, settings, rules }
            .between(patterns)
    }

    /// The same game, stopped after this many tosses.
    pub fn with_limit(mut self, tosses: usize) -> Result<Self> {
        if tosses == 0 {
            return invalid("A limit of 0 leaves no game. Allow at least 1 toss.");
        }
        at_most(limits::LIMIT, tosses, "tosses for a toss limit")?;
        self.check_size(tosses)?;
        self.limit = Some(tosses);
        Ok(self)
    }

    /// The same coin and rules with other patterns.
    pub fn between(&self, patterns: Vec<Pattern>) -> Result<Self> {
        self.check(&patterns)?;
        let matchers = patterns.into_iter().map(Matcher::new).collect();
        Ok(Self { matchers, ..self.without_players() })
    }

    fn without_players(&self) -> Self {
        let (coin, rules, settings) =
            (self.coin.clone(), self.rules.clone(), self.settings.clone());
        Self { coin, rules, settings, matchers: Vec::new(), ..*self }
    }

    fn check(&self, patterns: &[Pattern]) -> Result<()> {
        if patterns.is_empty() {
            return invalid("There are no patterns. Give one for each player.");
        }
        at_most(self.set.players[1], patterns.len(), "players under these rules")?;
        let tosses = patterns.iter().map(|pattern| pattern.len()).sum();
        at_most(limits::TOSSES, tosses, "tosses in all patterns together")?;
        self.check_size(tosses.max(self.limit.unwrap_or(0)))?;
        for (player, pattern) in patterns.iter().enumerate() {
            if pattern.iter().any(|&face| face as usize >= self.coin.faces().len()) {
                return invalid(
                    "A pattern was made for a coin with more faces. Use this game's coin.",
                );
            }
            let text = |pattern: &Pattern| quoted(&self.coin.spell(pattern));
            let [shortest, longest] = self.set.lengths;
            if !(shortest..=longest).contains(&pattern.len()) {
                return Err(Error::TooLarge(format!(
                    "{} has length {}. Under these rules the limit is a length from {shortest} to {longest}.",
                    text(pattern),
                    pattern.len()
                )));
            }
            if let Some(fault) = self.rules.fault(pattern) {
                return invalid(format!("{} {fault}", text(pattern)));
            }
            let clashes = |other: &Pattern| self.rules.clash(self, other, pattern);
            if let Some(first) = patterns[..player].iter().position(clashes) {
                let held = match patterns[first] == *pattern {
                    true => format!("both have {}", text(pattern)),
                    false => format!(
                        "have {} and {}, which count as one here",
                        text(&patterns[first]),
                        text(pattern)
                    ),
                };
                return invalid(format!(
                    "Players {} and {} {held}: the same pattern cannot race itself. Change one of them.",
                    first + 1,
                    player + 1
                ));
            }
        }
        Ok(())
    }

    fn check_size(&self, tosses: usize) -> Result<()> {
        let digits = tosses * self.coin.total.bits() as usize * 3 / 10;
        if digits <= limits::ANSWER_DIGITS {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "So many tosses of so fine a coin give answers of about {} digits, and the limit is {}. \
             Use fewer tosses or a rounder chance.",
            grouped(digits as u64),
            grouped(limits::ANSWER_DIGITS as u64)
        )))
    }

    /// The coin.
    pub fn coin(&self) -> &Coin {
        &self.coin
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.matchers.len()
    }

    /// The pattern of this player, counted from 0.
    pub fn pattern(&self, player: usize) -> &Pattern {
        &self.matchers[player].pattern
    }

    /// The exact odds. Fails if the rules need another player, or their chain is too large.
    pub fn odds(&self) -> Result<Odds> {
        self.check_players()?;
        finish(async |work| self.solve(Detail::Usual, work).await)
    }

    /// The mean wait for this player's pattern on its own, under rules where it has one.
    pub fn wait(&self, player: usize) -> Option<Length> {
        finish(async |work| self.solve_wait(player, work).await)
    }

    /// The pattern that gains most for one more player, of player 1's length. Among equals, the first.
    ///
    /// ```
    /// use penney::{Coin, Game};
    ///
    /// let game = Game::new(Coin::fair("HT")?, &["HTT"])?;
    /// assert_eq!(game.coin().spell(&game.best_reply()?), "HHT");
    /// # Ok::<(), penney::Error>(())
    /// ```
    pub fn best_reply(&self) -> Result<Pattern> {
        finish(async |work| crate::solve::reply::best(self, work).await)
    }
}

/// What the page needs besides.
#[doc(hidden)]
impl Game {
    pub fn set(&self) -> &'static RuleSet {
        self.set
    }

    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    pub fn patterns(&self) -> Vec<Pattern> {
        self.matchers.iter().map(|matcher| matcher.pattern.clone()).collect()
    }

    pub fn spelt(&self, player: usize) -> String {
        self.coin.spell(self.pattern(player))
    }

    /// Whether Conway's formula answers this game.
    pub fn is_plain_race(&self) -> bool {
        self.set.is_plain_race && self.limit.is_none()
    }

    /// A game may be short of players while it waits for a best reply.
    pub fn check_players(&self) -> Result<()> {
        if self.players() < self.set.players[0] {
            return invalid(
                "These rules need two players. Add a pattern, or ask for the best reply.",
            );
        }
        Ok(())
    }

    /// The same game with its faces equally likely.
    pub fn at_evens(&self) -> Self {
        self.with_coin(Coin::even(self.coin.faces().to_vec()))
    }

    pub fn joined_by(&self, pattern: Pattern) -> Result<Self> {
        self.between([self.patterns(), vec![pattern]].concat())
    }

    pub fn pair(&self, opening: &Pattern, reply: &Pattern) -> Result<Self> {
        self.between(vec![opening.clone(), reply.clone()])
    }

    pub async fn solve(&self, detail: Detail, work: &Work) -> Result<Odds> {
        Ok(self.rules.solve(self, detail, work).await?.reduce(work).await)
    }

    pub async fn solve_wait(&self, player: usize, work: &Work) -> Option<Length> {
        work.spend(2000 * self.pattern(player).len() as u64).await;
        work.part(self.rules.wait(self, player, work)).await
    }

    /// Every pattern of this length in order, unless there are more than `most` or it is past the limit.
    pub fn all_patterns(&self, length: usize, most: usize) -> Option<Vec<Pattern>> {
        (length <= self.set.lengths[1]).then(|| self.rules.patterns(self, length, most))?
    }

    /// The first few runs of tosses that count as this player's pattern.
    pub fn stands_for(&self, player: usize, most: usize) -> Vec<Pattern> {
        self.rules.stands_for(self, self.pattern(player), most)
    }

    /// The faces that a real toss can show: none if a step is not a single face.
    pub fn real_faces(&self) -> Vec<char> {
        self.rules.real_faces(self)
    }

    /// The face that would take this player one toss nearer.
    pub fn wanted(&self, at: &Position, player: usize) -> Face {
        self.pattern(player)[self.matchers[player].carried_over(at.matched[player]) as usize]
    }

    /// The players whose pattern appears inside this player's, each with whether it is only at the end.
    pub fn inside(&self, player: usize) -> Vec<(usize, bool)> {
        let others = self.matchers.iter().enumerate().filter(|&(other, _)| other != player);
        let found =
            others.filter_map(|(other, matcher)| match matcher.after(self.pattern(player)) {
                None => Some((other, false)),
                Some(matched) => matcher.is_complete(matched).then_some((other, true)),
            });
        found.collect()
    }
}

/// What rule sets build on.
impl Game {
    pub(crate) fn with_coin(&self, coin: Coin) -> Self {
        Self { coin: Rc::new(coin), ..self.clone() }
    }

    /// One player's pattern with no rival and no limit.
    pub(crate) fn alone(&self, player: usize) -> Self {
        Self {
            matchers: vec![self.matchers[player].clone()],
            limit: None,
            ..self.without_players()
        }
    }

    /// Shows every player a face. Returns a bit for each whose pattern has now appeared.
    pub(crate) fn show(&self, at: &mut Position, face: Face) -> u16 {
        (0..self.players()).fold(0, |appeared, player| appeared | self.show_one(at, player, face))
    }

    pub(crate) fn show_one(&self, at: &mut Position, player: usize, face: Face) -> u16 {
        let matcher = &self.matchers[player];
        at.matched[player] = matcher.next(at.matched[player], face);
        u16::from(matcher.is_complete(at.matched[player])) << player
    }

    pub(crate) fn finishers(&self, matched: &[u16]) -> u16 {
        let complete =
            self.matchers.iter().zip(matched).map(|(matcher, &m)| matcher.is_complete(m));
        complete.enumerate().fold(0, |bits, (player, done)| bits | u16::from(done) << player)
    }

    /// The position with finished patterns cut back to the part that can overlap the next one.
    pub(crate) fn carried_over(&self, mut at: Position) -> Position {
        for (matcher, matched) in self.matchers.iter().zip(&mut at.matched) {
            *matched = matcher.carried_over(*matched);
        }
        at
    }

    pub(crate) fn start_of(&self, at: &Position, player: usize) -> String {
        self.coin.spell(&self.pattern(player)[..at.matched[player] as usize])
    }

    /// The player who has matched most.
    pub(crate) fn furthest(&self, at: &Position) -> usize {
        (0..self.players()).rev().max_by_key(|&player| at.matched[player]).unwrap_or(0)
    }

    pub(crate) fn longest_start(&self, at: &Position) -> String {
        self.start_of(at, self.furthest(at))
    }
}
