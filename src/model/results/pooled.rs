//! A whole sheet as it was understood, and its sum.

use super::cells::{Record, Records};
use super::columns::Columns;
use super::fault::RowFault;
use super::labels::winner;
use super::ledger::Entries;
use super::reader::{Content, Reader};
use super::remarks::{Remark, remarks};
use super::subject::Subject;
use super::{header, typed};
use penney::page::{Fault, Work};
use penney::{Game, Outcome, Play};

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

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Empty past the first rows, unless the row is at fault.
    pub cells: Vec<String>,
    /// Whether it was read without regard to the columns.
    pub is_free: bool,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// By its place among the groups.
    Group(usize),
    /// One more toss or game of the group above.
    Continued,
    Title,
    Header {
        is_swapped: bool,
    },
    /// Not counted. It holds the wins it gives, if it gives two.
    Total(Option<[u64; 2]>),
    UnlabelledTotal,
    Fault(RowFault),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub name: String,
    pub wins: [u64; 2],
    /// Where the games were given one by one: the winner of each that had one,
    pub winners: Vec<u8>,
    /// how many tosses there were, and how many came after the last game.
    pub tosses: usize,
    pub left_over: usize,
}

impl Group {
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    fn add_win(&mut self, player: usize) {
        self.wins[player] += 1;
        self.winners.push(player as u8);
    }

    /// Takes in cells of winners, or plays out cells of tosses.
    async fn play(
        &mut self,
        game: &Subject<'_>,
        cells: &[&str],
        play: &mut Play,
        work: &Work,
    ) -> Result<(), RowFault> {
        if let Some(winners) =
            cells.iter().map(|cell| winner(game, cell)).collect::<Option<Vec<_>>>()
        {
            winners.into_iter().for_each(|player| self.add_win(player));
            return Ok(());
        }
        for &cell in cells {
            let faces = game.tosses(cell).map_err(RowFault::Misspelt)?;
            for &face in &faces {
                work.spend(100).await;
                let outcome = play.enter(face).map_err(RowFault::Impossible)?.outcome;
                self.tosses += 1;
                self.left_over = if outcome.is_some() { 0 } else { self.left_over + 1 };
                if let Some(Outcome::Win(player)) = outcome {
                    self.add_win(player);
                }
            }
            // Whether the next cell goes on with this game, or starts another, would be a guess.
            if cells.len() > 1 && faces.len() > 1 && self.left_over > 0 {
                return Err(RowFault::PartGame(cell.into()));
            }
        }
        Ok(())
    }
}

impl Results {
    /// The text must be no longer than [`MOST_BYTES`].
    pub async fn read(entries: &Entries, game: &Game, work: &Work) -> Result<Self, Fault> {
        let game = &Subject::new(game, &entries.text);
        let mut records = Records::new(&entries.text);
        let sample = Vec::from_iter(
            records.by_ref().filter_map(|record| typed::tidied(record, game)).take(SAMPLE),
        );
        let top = header::top(game, &sample);
        let header = top.header.map(|header| &sample[header]);
        let columns = Columns::decide(game, &sample, &top, entries.chosen.as_ref());
        let mut pool = Pool {
            game,
            reader: Reader::new(game, &columns, header),
            joins_rows: columns.is_one_at_a_time,
            fresh: Play::try_new(game, 0)?,
            going_on: None,
            results: Self::default(),
        };
        for (place, record) in sample.iter().enumerate() {
            match place {
                _ if Some(place) == top.header => {
                    pool.list(record, Reading::Header { is_swapped: false })
                }
                _ if place < top.body => pool.list(record, Reading::Title),
                _ => pool.add(record, work).await,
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
        results.remarks = remarks(&results, work).await;
        Ok(results)
    }

    fn sum_up(&mut self) {
        self.pooled = [0, 1].map(|player| self.groups.iter().map(|group| group.wins[player]).sum());
        let named = self.groups.iter().filter(|group| !group.name.is_empty()).count();
        // A sum may have no label, or one that is not known. A group that matches so many is no accident.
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
        self.rows.iter().filter_map(|row| match &row.reading {
            Reading::Fault(fault) => Some((row.line, fault)),
            _ => None,
        })
    }

    /// Whether the sum can be trusted.
    pub fn is_sound(&self) -> bool {
        self.columns.doubt.is_none() && self.faults().next().is_none()
    }

    /// Player 2's wins and the games so far, as the rows are added in turn.
    pub fn running(&self) -> Vec<(u64, u64)> {
        let mut points: Vec<(u64, u64)> = Vec::new();
        let (mut wins, mut games) = (0, 0);
        for group in &self.groups {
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

/// The results while their rows are being added.
struct Pool<'a> {
    game: &'a Subject<'a>,
    reader: Reader<'a>,
    joins_rows: bool,
    fresh: Play,
    /// The game that the last row's tosses left unfinished, if the next row may go on with it.
    going_on: Option<Play>,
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
                _ => false,
            };
        self.results.rows.push(Row { line: record.line, cells, is_free, reading });
    }

    async fn read(&mut self, record: &Record, work: &Work) -> Result<Reading, RowFault> {
        let going_on = self.going_on.take();
        let groups = &mut self.results.groups;
        let group = match self.reader.read(record)? {
            Content::Header { is_swapped } => return Ok(Reading::Header { is_swapped }),
            Content::Title => return Ok(Reading::Title),
            Content::Total(wins) => return Ok(Reading::Total(wins)),
            Content::Wins { name, wins } => Group { name, wins, ..Group::default() },
            Content::Games { name, cells } => {
                let above = groups.last_mut().filter(|above| name.is_empty() || above.name == name);
                if let Some((above, mut play)) = above.zip(going_on) {
                    above.play(self.game, &cells, &mut play, work).await?;
                    self.going_on = Some(play);
                    return Ok(Reading::Continued);
                }
                let mut group = Group { name: name.into(), ..Group::default() };
                let mut play = self.fresh.clone();
                group.play(self.game, &cells, &mut play, work).await?;
                self.going_on = Some(play).filter(|_| self.joins_rows);
                group
            }
        };
        groups.push(group);
        Ok(Reading::Group(groups.len() - 1))
    }
}
