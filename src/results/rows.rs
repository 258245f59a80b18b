//! Pasted results as understood, and their sum.

use super::cells::Lines;
use super::reader::Reader;
use penney::Game;
use penney::page::{Result, Work, at_most};

pub const MOST_BYTES: usize = 2_000_000;

#[derive(Debug, Default, PartialEq)]
pub struct Results {
    /// Each row that is not empty, with its line number.
    pub rows: Vec<(usize, Reading)>,
    pub pooled: [u64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Group(Group),
    Title,
    Header {
        swapped: bool,
    },
    /// Not counted. It holds the wins it gives, if it gives two.
    Total(Option<[u64; 2]>),
    Fault(String),
}

impl Reading {
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Fault(_))
    }

    pub fn is_group(&self) -> bool {
        matches!(self, Self::Group(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub name: String,
    pub wins: [u64; 2],
    /// For raw tosses: the winner of each game that had one,
    pub winners: Vec<u8>,
    /// how many tosses there were, and how many came after the last game.
    pub tosses: usize,
    pub left_over: usize,
}

impl Results {
    pub async fn read(text: &str, game: &Game, work: &Work) -> Result<Self> {
        at_most(MOST_BYTES, text.len(), "bytes of results")?;
        let mut reader = Reader::new(game, text)?;
        let (mut lines, mut results) = (Lines::new(text), Self::default());
        while let Some(line) = lines.next() {
            work.report(text.len() - lines.bytes_left(), text.len());
            work.spend(3000 * line.cells.len() as u64).await;
            let Some(reading) = reader.next(&line, work).await else { continue };
            if matches!(reading, Reading::Header { .. }) && !reader.begun {
                results.rows.iter_mut().for_each(|row| row.1 = Reading::Title);
            }
            results.rows.push((line.number, reading));
        }
        results.pool();
        Ok(results)
    }

    fn pool(&mut self) {
        let sum = |player: usize| self.groups().map(|group| group.wins[player]).sum::<u64>();
        self.pooled = [sum(0), sum(1)];
        let named = self.groups().filter(|group| !group.name.is_empty()).count();
        // A sum may have no label, or one that is not known. A group that matches so many is no accident.
        let is_large = named > 3 && self.pooled[0] + self.pooled[1] >= 40;
        if let Some((_, last)) = self.rows.last_mut()
            && let Reading::Group(Group { name, wins, tosses: 0, .. }) = last
            && (name.is_empty() && named >= 2 || is_large)
            && wins.map(|wins| 2 * wins) == self.pooled
        {
            self.pooled = *wins;
            *last = Reading::Total(Some(self.pooled));
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.rows
            .iter()
            .filter_map(|row| if let Reading::Group(group) = &row.1 { Some(group) } else { None })
    }

    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.rows.iter().filter_map(|(line, reading)| match reading {
            Reading::Fault(cause) => Some(format!("Line {line}: {cause}")),
            _ => None,
        })
    }
}
