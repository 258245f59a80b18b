//! Practice at giving the best reply against the clock.

use super::Shared;
use penney::Table;
use penney::page::Face;
use std::collections::VecDeque;

/// Openings in a round.
const ROUND: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    Wrong,
    Late,
}

#[derive(Clone)]
pub struct Drill {
    pub table: Shared<Table>,
    /// Rows of the table, the one on show first.
    pub queue: VecDeque<usize>,
    pub typed: Vec<Face>,
    /// How the opening on show was missed, if it was.
    pub missed: Option<Miss>,
    pub mistakes: u64,
    /// Milliseconds taken over each right answer.
    pub times: Vec<f64>,
    pub shown_at: f64,
}

impl Drill {
    /// Milliseconds for a reply. The bar in `figures.css` runs out in the same time.
    pub const ALLOWED: u32 = 4000;

    pub fn new(table: Shared<Table>, seed: u64, now: f64) -> Self {
        let mut rows: Vec<_> = (0..table.patterns().len()).collect();
        let mut queue = VecDeque::new();
        let mut seed = seed;
        while !rows.is_empty() && queue.len() < ROUND {
            seed = super::next_seed(seed);
            queue.push_back(rows.swap_remove((seed % rows.len() as u64) as usize));
        }
        Self {
            table,
            queue,
            typed: Vec::new(),
            missed: None,
            mistakes: 0,
            times: Vec::new(),
            shown_at: now,
        }
    }

    pub fn press(&mut self, face: Face, now: f64) {
        // A timer can be slow, so the time is checked here too.
        if now > self.shown_at + f64::from(Self::ALLOWED) {
            self.miss(Miss::Late);
        }
        let Some(&row) = self.queue.front().filter(|_| self.missed.is_none()) else { return };
        self.typed.push(face);
        if self.typed.len() < self.table.patterns()[row].len() {
            return;
        }
        let coin = self.table.game().coin();
        let reply = coin.try_pattern(&coin.spell(&self.typed));
        if reply.is_ok_and(|reply| self.table.is_best_reply(row, &reply)) {
            self.times.push(now - self.shown_at);
            self.go_on(now);
        } else {
            self.miss(Miss::Wrong);
        }
    }

    pub fn miss(&mut self, how: Miss) {
        if self.missed.is_none() && !self.queue.is_empty() {
            self.missed = Some(how);
            self.mistakes += 1;
        }
    }

    /// Shows the next opening. One that was missed comes round again after two others.
    pub fn go_on(&mut self, now: f64) {
        if let (Some(row), Some(_)) = (self.queue.pop_front(), self.missed.take()) {
            self.queue.insert(self.queue.len().min(2), row);
        }
        self.typed.clear();
        self.shown_at = now;
    }
}
