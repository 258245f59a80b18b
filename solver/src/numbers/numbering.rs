//! Numbers for things, in the order in which they are first met.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Deref;

/// It reads as the list of those things, so a search can use it as its queue.
pub(crate) struct Numbering<T> {
    things: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn new() -> Self {
        Self { things: Vec::new(), numbers: HashMap::new() }
    }

    pub fn starting_with(first: T) -> Self {
        let mut numbering = Self::new();
        numbering.number(first);
        numbering
    }

    /// Gives the thing the next number if it has none.
    pub fn number(&mut self, thing: T) -> usize {
        self.find(&thing).unwrap_or_else(|| {
            self.numbers.insert(thing.clone(), self.things.len());
            self.things.push(thing);
            self.things.len() - 1
        })
    }

    pub fn find(&self, thing: &T) -> Option<usize> {
        self.numbers.get(thing).copied()
    }
}

impl<T> Deref for Numbering<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.things
    }
}
