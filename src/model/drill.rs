//! Practice at giving the best reply against the clock.

use super::Shared;
use penney::Table;
use penney::page::Face;
use std::collections::VecDeque;

/// Openings in a round.
const ROUND: usize = 8;

#[derive(Clone)]
pub struct Drill {
    pub table: Shared<Table>,
    /// Rows of the table, the one on show first.
    pub queue: VecDeque<usize>,
    pub typed: Vec<Face>,
    /// Whether `typed` is a whole reply, and a wrong one.
    pub missed: bool,
    pub mistakes: u64,
    /// Milliseconds taken over each right answer.
    pub times: Vec<f64>,
    shown_at: f64,
}

impl Drill {
    pub fn new(table: Shared<Table>, seed: u64, now: f64) -> Self {
        let mut rows = Vec::from_iter(0..table.patterns().len());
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
            missed: false,
            mistakes: 0,
            times: Vec::new(),
            shown_at: now,
        }
    }

    pub fn press(&mut self, face: Face, now: f64) {
        let Some(&row) = self.queue.front().filter(|_| !self.missed) else { return };
        self.typed.push(face);
        if self.typed.len() < self.table.patterns()[row].len() {
            return;
        }
        let coin = self.table.game().coin();
        let reply = coin.try_pattern(&coin.spell(&self.typed));
        self.missed = !reply.is_ok_and(|reply| self.table.is_best_reply(row, &reply));
        if self.missed {
            self.mistakes += 1;
        } else {
            self.times.push(now - self.shown_at);
            self.go_on(now);
        }
    }

    /// Shows the next opening. One that was missed comes round again after two others.
    pub fn go_on(&mut self, now: f64) {
        if let (Some(row), true) = (self.queue.pop_front(), self.missed) {
            self.queue.insert(self.queue.len().min(2), row);
        }
        self.typed.clear();
        self.missed = false;
        self.shown_at = now;
    }
}
