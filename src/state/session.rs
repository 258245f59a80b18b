//! The games played so far with one set of patterns.
//!
//! All that is remembered of the past is a journal of who supplied each toss. The seed does the rest,
//! so undoing and reloading are replays, and an hour of autoplay is one entry.

use penney::page::{Face, Result};
use penney::{Game, Play, Toss};
use std::collections::VecDeque;

/// Tosses played before the page gets a turn.
const SLICE: u32 = 40_000;
/// A whole deck stays on the tape.
const TAPE: usize = 64;
const JOURNAL_VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Tosses(u64),
    Games(u64),
    Real(Face),
}

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub seed: u64,
    play: Play,
    /// The last tosses of the game in progress, or of the one just ended.
    pub tape: Vec<Toss>,
    /// How long that game is so far.
    pub length: u64,
    pub tossed: u64,
    /// Games by [`penney::Outcome::slot`].
    pub score: Vec<u64>,
    /// Whether the last thing asked for was many games at once.
    pub batched: bool,
    /// Why the last real toss could not be taken.
    pub refusal: Option<String>,
    journal: Vec<Order>,
    queue: VecDeque<Order>,
}

impl Session {
    pub fn new(game: &Game, seed: u64) -> Result<Self> {
        Ok(Self {
            game: game.clone(),
            seed,
            play: Play::new(game, seed)?,
            tape: Vec::new(),
            length: 0,
            tossed: 0,
            score: vec![0; game.players() + 2],
            batched: false,
            refusal: None,
            journal: Vec::new(),
            queue: VecDeque::new(),
        })
    }

    pub fn order(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.refusal = None;
        self.queue.extend(orders);
        self.batched = matches!(self.queue.back(), Some(Order::Games(2..)));
        self.advance();
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn stop(&mut self) {
        self.queue.clear();
    }

    pub fn advance(&mut self) {
        for _ in 0..SLICE {
            let Some(order) = self.queue.pop_front() else { return };
            let (toss, done) = match order {
                Order::Real(face) => (self.play.enter(face), order),
                _ => (Ok(self.play.toss()), Order::Tosses(1)),
            };
            let toss = match toss {
                Ok(toss) => toss,
                Err(error) => {
                    self.refusal = Some(error.to_string());
                    return self.stop();
                }
            };
            self.record(toss, done);
            match order {
                Order::Tosses(left @ 2..) => self.queue.push_front(Order::Tosses(left - 1)),
                Order::Games(_) if toss.outcome.is_none() => self.queue.push_front(order),
                Order::Games(left @ 2..) => self.queue.push_front(Order::Games(left - 1)),
                _ => {}
            }
        }
    }

    fn record(&mut self, toss: Toss, done: Order) {
        if self.tape.last().is_some_and(|last| last.outcome.is_some()) {
            self.tape.clear();
            self.length = 0;
        } else if self.tape.len() == 2 * TAPE {
            self.tape.drain(..TAPE);
        }
        self.tape.push(toss);
        self.length += 1;
        self.tossed += 1;
        if let Some(outcome) = toss.outcome {
            self.score[outcome.slot(self.game.players())] += 1;
        }
        match (self.journal.last_mut(), done) {
            (Some(Order::Tosses(count)), Order::Tosses(_)) => *count += 1,
            _ => self.journal.push(done),
        }
    }

    /// Takes back the last toss.
    pub fn undo(&mut self) {
        let mut journal = self.history();
        if let Some(Order::Tosses(count @ 2..)) = journal.pop() {
            journal.push(Order::Tosses(count - 1));
        }
        self.replay(self.seed, journal);
    }

    /// What has been played, and what a replay has still to play.
    fn history(&self) -> Vec<Order> {
        self.journal
            .iter()
            .chain(&self.queue)
            .copied()
            .filter(|order| !matches!(order, Order::Games(_)))
            .collect()
    }

    fn replay(&mut self, seed: u64, journal: Vec<Order>) {
        if let Ok(fresh) = Self::new(&self.game, seed) {
            *self = fresh;
            self.order(journal);
        }
    }

    pub fn games(&self) -> u64 {
        self.score.iter().sum()
    }

    pub fn real_tosses(&self) -> Vec<Face> {
        let real = |order| if let Order::Real(face) = order { Some(face) } else { None };
        self.history().into_iter().filter_map(real).collect()
    }

    /// The version, the seed, and then `t12` for twelve seeded tosses or `r0` for a real one.
    pub fn saved(&self) -> String {
        let entry = |order| match order {
            Order::Real(face) => format!(" r{face}"),
            Order::Tosses(count) | Order::Games(count) => format!(" t{count}"),
        };
        format!(
            "{JOURNAL_VERSION} {}{}",
            self.seed,
            String::from_iter(self.history().into_iter().map(entry))
        )
    }

    /// Does nothing with text that [`Self::saved`] did not write.
    pub fn restore(&mut self, saved: &str) -> Option<()> {
        let mut words = saved.split(' ');
        words.next().filter(|&version| version == JOURNAL_VERSION)?;
        let seed = words.next()?.parse().ok()?;
        let order = |word: &str| match word.split_at_checked(1)? {
            ("r", face) => Some(Order::Real(face.parse::<u64>().ok()? as Face)),
            ("t", count) => Some(Order::Tosses(count.parse().ok()?)),
            _ => None,
        };
        self.replay(seed, words.map(order).collect::<Option<_>>()?);
        Some(())
    }
}
