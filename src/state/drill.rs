//! Practice at giving the best reply against the clock.

use penney::page::{Face, Table};
use std::collections::VecDeque;
use std::rc::Rc;

/// Openings in a round.
const ROUND: usize = 8;

#[derive(Clone)]
pub struct Drill {
    pub table: Rc<Table>,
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
    pub fn new(table: Rc<Table>, seed: u64, now: f64) -> Self {
        let (mut rows, mut queue): (Vec<_>, _) =
            ((0..table.patterns.len()).collect(), VecDeque::new());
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
        if self.typed.len() < self.table.patterns[row].len() {
            return;
        }
        // A reply as good as the first best one is right too.
        let column = self.table.patterns.iter().position(|pattern| **pattern == self.typed);
        let edges = &self.table.edges[row];
        self.missed = !column
            .is_some_and(|column| column != row && edges[column] >= edges[self.table.best[row].0]);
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
        (self.typed, self.missed, self.shown_at) = (Vec::new(), false, now);
    }
}
