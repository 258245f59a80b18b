//! Pasted results as understood, and their sum.

use super::RowFault;
use super::cells::Records;
use super::reader::Reader;
use penney::Game;
use penney::page::{Fault, Work};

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
    Fault(RowFault),
}

impl Reading {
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
    /// `text` must be no longer than [`MOST_BYTES`].
    pub async fn read(text: &str, game: &Game, work: &Work) -> Result<Self, Fault> {
        let mut reader = Reader::new(game, text)?;
        let mut records = Records::new(text);
        let mut results = Self::default();
        while let Some(record) = records.next() {
            work.report(text.len() - records.bytes_left(), text.len());
            work.spend(3000 * record.cells.len() as u64).await;
            let Some(reading) = reader.next(&record, work).await else { continue };
            if matches!(reading, Reading::Header { .. }) && !reader.begun {
                results.rows.iter_mut().for_each(|row| row.1 = Reading::Title);
            }
            results.rows.push((record.line, reading));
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

    /// Each row that was not understood, with its line number.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &RowFault)> {
        self.rows.iter().filter_map(|(line, reading)| match reading {
            Reading::Fault(fault) => Some((*line, fault)),
            _ => None,
        })
    }

    /// Player 2's wins and the games so far, as the rows are added in turn.
    pub fn running(&self) -> Vec<(u64, u64)> {
        let mut points: Vec<(u64, u64)> = Vec::new();
        let (mut wins, mut games) = (0, 0);
        for group in self.groups() {
            let one_by_one = group.winners.iter().map(|&winner| (u64::from(winner), 1));
            let at_once =
                group.winners.is_empty().then(|| (group.wins[1], group.wins.iter().sum()));
            for (won, played) in one_by_one.chain(at_once) {
                wins += won;
                games += played;
                // They are drawn on a scale of powers, where later games need fewer points.
                if points.last().is_none_or(|&(_, drawn)| games > drawn + drawn / 100) {
                    points.push((wins, games));
                }
            }
        }
        points.push((wins, games));
        points
    }
}
