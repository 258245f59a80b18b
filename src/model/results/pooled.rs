//! A whole sheet as it was understood, and its sum.

use super::cells::{Record, Records};
use super::columns::Columns;
use super::fault::RowFault;
use super::history::Entries;
use super::reader::{Content, Reader};
use super::remarks::{Remark, remarks};
use super::rows::{Group, Reading, Row};
use super::subject::Subject;
use super::{decide, header, typed};
use penney::page::{Fault, Work};
use penney::{Game, Play};

pub const MOST_BYTES: usize = 2_000_000;
/// The rows that decide what the columns hold, and whose cells are kept to be shown.
const SAMPLE: usize = 200;

#[derive(Debug, Default)]
pub struct Results {
    pub columns: Columns,
    /// Every row that is not empty.
    pub rows: Vec<Row>,
    pub groups: Vec<Group>,
    pub pooled: [u64; 2],
    pub remarks: Vec<Remark>,
}

impl Results {
    /// The text must be no longer than [`MOST_BYTES`].
    pub async fn read(entries: &Entries, game: &Game, work: &Work) -> Result<Self, Fault> {
        let game = &Subject::new(game, &entries.text);
        let mut records = Records::new(&entries.text);
        let sample: Vec<Record> = records
            .by_ref()
            .filter_map(|record| typed::tidied(record, game))
            .take(SAMPLE)
            .collect();
        let top = header::top(game, &sample);
        let header = top.header.map(|header| &sample[header]);
        let columns = decide::columns(game, &sample, &top, entries.chosen.as_ref());
        let mut pool = Pool {
            game,
            reader: Reader::new(game, &columns, header),
            joins_rows: columns.is_one_at_a_time,
            fresh: Play::try_new(game, 0)?,
            unfinished: None,
            results: Self::default(),
        };
        for (place, record) in sample.iter().enumerate() {
            if Some(place) == top.header {
                pool.list(record, Reading::Header { is_swapped: false });
            } else if place < top.body {
                pool.list(record, Reading::Title);
            } else {
                pool.add(record, work).await;
            }
        }
        while let Some(record) = records.next() {
            work.report(entries.text.len() - records.bytes_left(), entries.text.len());
            work.spend(100).await;
            if let Some(record) = typed::tidied(record, game) {
                pool.add(&record, work).await;
            }
        }
        let mut results = Self { columns: columns.clone(), ..pool.results };
        results.sum_up();
        results.remarks = remarks(&results.rows, &results.groups, results.pooled, work).await;
        Ok(results)
    }

    fn sum_up(&mut self) {
        self.pooled = [0, 1].map(|player| self.groups.iter().map(|group| group.wins[player]).sum());
        let named = self.groups.iter().filter(|group| !group.name.is_empty()).count();
        // A sum may have no label, or one that is not known. A group that matches so many is no
        // accident.
        let is_large = named > 3 && self.pooled[0] + self.pooled[1] >= 40;
        if let (Some(row), Some(last)) = (self.rows.last_mut(), self.groups.last())
            && matches!(row.reading, Reading::Group(_))
            && last.winners.is_empty()
            && (last.name.is_empty() && named >= 2 || is_large)
            && last.wins.map(|wins| 2 * wins) == self.pooled
        {
            self.pooled = last.wins;
            row.reading = Reading::UnlabelledTotal;
            self.groups.pop();
        }
    }

    /// Each row that was not understood, with its line number.
    pub fn faults(&self) -> impl Iterator<Item = (usize, &RowFault)> {
        self.rows.iter().filter_map(|row| Some((row.line, row.reading.fault()?)))
    }

    /// Whether the sum can be trusted.
    pub fn is_sound(&self) -> bool {
        self.columns.doubt.is_none() && self.faults().next().is_none()
    }

    /// Player 2's wins and the games so far, as the rows are added in turn.
    pub fn running(&self) -> Vec<(u64, u64)> {
        let mut points: Vec<(u64, u64)> = Vec::new();
        let mut wins = 0;
        let mut games = 0;
        for group in &self.groups {
            let one_by_one = group.winners.iter().map(|&winner| (u64::from(winner), 1));
            let at_once = group.winners.is_empty().then(|| (group.wins[1], group.games()));
            for (won, played) in one_by_one.chain(at_once) {
                wins += won;
                games += played;
                // They are drawn on a logarithmic scale, where later games need fewer points.
                if points.last().is_none_or(|&(_, drawn)| games > drawn + drawn / 100) {
                    points.push((wins, games));
                }
            }
        }
        points.push((wins, games));
        points
    }
}

/// The results while their rows are being added.
struct Pool<'a> {
    game: &'a Subject<'a>,
    reader: Reader<'a>,
    joins_rows: bool,
    /// A game before its first toss.
    fresh: Play,
    /// The game that the last row's tosses left unfinished, if the next row may go on with it.
    unfinished: Option<Play>,
    results: Results,
}

impl Pool<'_> {
    async fn add(&mut self, record: &Record, work: &Work) {
        work.spend(3000 * record.cells.len() as u64).await;
        let reading = self.read(record, work).await.unwrap_or_else(Reading::Fault);
        self.list(record, reading);
    }

    fn list(&mut self, record: &Record, reading: Reading) {
        let is_shown = self.results.rows.len() < SAMPLE || matches!(reading, Reading::Fault(_));
        let cells = if is_shown { record.cells.clone() } else { Vec::new() };
        let is_free = is_shown
            && match reading {
                Reading::Title => true,
                Reading::Group(_) => !self.reader.lines_up(record),
                Reading::Continued
                | Reading::Header { .. }
                | Reading::Total(_)
                | Reading::UnlabelledTotal
                | Reading::Fault(_) => false,
            };
        self.results.rows.push(Row { line: record.line, cells, is_free, reading });
    }

    async fn read(&mut self, record: &Record, work: &Work) -> Result<Reading, RowFault> {
        let unfinished = self.unfinished.take();
        let groups = &mut self.results.groups;
        let group = match self.reader.read(record)? {
            Content::Header { is_swapped } => return Ok(Reading::Header { is_swapped }),
            Content::Title => return Ok(Reading::Title),
            Content::Total(wins) => return Ok(Reading::Total(wins)),
            Content::Wins { name, wins } => Group { name, wins, ..Group::default() },
            Content::Games { name, cells } => {
                let above = groups.last_mut().filter(|above| name.is_empty() || above.name == name);
                if let Some((above, mut play)) = above.zip(unfinished) {
                    above.play(self.game, &cells, &mut play, work).await?;
                    self.unfinished = Some(play);
                    return Ok(Reading::Continued);
                }
                let mut group = Group { name: name.into(), ..Group::default() };
                let mut play = self.fresh.clone();
                group.play(self.game, &cells, &mut play, work).await?;
                self.unfinished = self.joins_rows.then_some(play);
                group
            }
        };
        groups.push(group);
        Ok(Reading::Group(groups.len() - 1))
    }
}
