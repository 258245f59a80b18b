//! What one row under the header means.

use super::cells::{Record, count};
use super::columns::{Columns, Role};
use super::fault::RowFault;
use super::header::{named_columns, seems_tossed};
use super::labels::{self, faces_in, heads_names, is_total};
use super::plain::{labelled, played};
use super::subject::Subject;
use crate::language::vocabulary::SHEET_SURE_TOTALS;

pub const MOST_WINS: u64 = 1_000_000;

pub enum Content<'a> {
    Wins {
        name: String,
        wins: [u64; 2],
    },
    /// Cells of tosses or of winners, which are still to be played out.
    Games {
        name: &'a str,
        cells: Vec<&'a str>,
    },
    /// With the wins that it gives, if it gives two.
    Total(Option<[u64; 2]>),
    /// Such as "Period 2", between one class and the next.
    Title,
    /// The header again. The rows under it may have the patterns the other way round.
    Header {
        is_swapped: bool,
    },
}

pub struct Reader<'a> {
    game: &'a Subject<'a>,
    columns: &'a Columns,
    header: Option<&'a Record>,
    is_swapped: bool,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Subject<'a>, columns: &'a Columns, header: Option<&'a Record>) -> Self {
        Self { game, columns, header, is_swapped: false }
    }

    pub fn read<'row>(&mut self, row: &'row Record) -> Result<Content<'row>, RowFault> {
        if row.cells.iter().any(|cell| holds_other_rows(self.game, cell)) {
            return Err(RowFault::OpenQuotation);
        }
        let content =
            self.by_columns(row).or_else(|fault| self.without_columns(row).unwrap_or(Err(fault)));
        let filled = row.filled();
        let name = self.name_in(row);
        // A group that is called out as "All" or "Mean" has its wins labelled, as no spreadsheet's
        // total has.
        let is_sum = (is_total(filled[0]) || name != filled[0] && is_total(name))
            && (labels::has_word(filled[0], &SHEET_SURE_TOTALS)
                || labelled(self.game, row).is_none());
        match content {
            Ok(Content::Wins { wins, .. }) if is_sum => Ok(Content::Total(Some(wins))),
            Err(_) if is_sum => Ok(Content::Total(None)),
            Ok(Content::Wins { name, .. })
                if heads_names(&name) && labelled(self.game, row).is_none() =>
            {
                Err(RowFault::LacksANumber(filled.join(" ")))
            }
            content => content,
        }
    }

    /// Whether each of the row's cells has the role of its column.
    pub fn lines_up(&self, row: &Record) -> bool {
        labelled(self.game, row).is_none()
            && !self.is_bare_pair(row)
            && self.by_columns(row).is_ok()
    }

    /// Rows of tosses differ in length, so such names are in no one column.
    fn names_come_last(&self) -> bool {
        !self.columns.is_always_named
            && self.columns.place_of(Role::Name) > self.columns.place_of(Role::Tosses)
    }

    fn is_bare_pair(&self, row: &Record) -> bool {
        self.columns.takes_bare_pairs && row.cells.len() == 2 && count(row.cell(0)).is_some()
    }

    fn by_columns<'row>(&self, row: &'row Record) -> Result<Content<'row>, RowFault> {
        if let Some(labelled) = labelled(self.game, row) {
            return wins(labelled.name, labelled.wins);
        }
        match self.columns.wins() {
            Some(columns) => self.wins_in(row, columns),
            None => self.games_in(row),
        }
    }

    fn name_in<'row>(&self, row: &'row Record) -> &'row str {
        self.columns.place_of(Role::Name).map_or("", |column| row.cell(column))
    }

    /// The filled cells whose columns have this role, or with `None` those past the last column.
    fn cells_for<'row>(&self, row: &'row Record, role: Option<Role>) -> Vec<&'row str> {
        row.cells
            .iter()
            .enumerate()
            .filter(|(column, cell)| self.columns.role(*column) == role && !cell.is_empty())
            .map(|(_, cell)| cell.as_str())
            .collect()
    }

    fn wins_in(&self, row: &Record, mut columns: [usize; 2]) -> Result<Content<'static>, RowFault> {
        if self.is_swapped {
            columns.reverse();
        }
        if self.is_bare_pair(row) {
            let order = if columns[0] < columns[1] { [0, 1] } else { [1, 0] };
            return wins(String::new(), order.map(|column| row.cell(column)));
        }
        let cells = columns.map(|column| row.cell(column));
        let content = wins(self.name_in(row).into(), cells)?;
        let sum: Option<u64> = cells.into_iter().map(count).sum();
        if let Some(total) = self.columns.total.map(|column| row.cell(column)) {
            // Ties may leave the wins short of the total. A numbered group with no total may have
            // lost its number.
            let has_slipped = total.is_empty() && count(self.name_in(row)).is_some();
            if has_slipped || count(total).is_some_and(|total| Some(total) < sum) {
                return Err(RowFault::WrongSum);
            }
        }
        match &self.cells_for(row, None)[..] {
            [total] if count(total) == sum => Ok(content),
            beyond => match beyond.iter().find(|cell| self.bears_on_wins(cell)) {
                Some(&stray) => Err(RowFault::ExtraCell(stray.into())),
                None => Ok(content),
            },
        }
    }

    /// A number, or a note such as "HHT first".
    fn bears_on_wins(&self, cell: &str) -> bool {
        count(cell).is_some()
            || labels::words(cell).iter().any(|word| labels::winner(self.game, word).is_some())
    }

    fn games_in<'row>(&self, row: &'row Record) -> Result<Content<'row>, RowFault> {
        let name = self.name_in(row);
        let lacks_name = !self.columns.is_always_named && !faces_in(self.game, name).is_empty();
        if (lacks_name || self.names_come_last())
            && let Some((name, cells)) = played(self.game, row)
        {
            return Ok(Content::Games { name, cells });
        }
        let cells = self.cells_for(row, Some(Role::Tosses));
        let is_result =
            |cell: &&str| count(cell).is_some() || !faces_in(self.game, cell).is_empty();
        if cells.is_empty() || self.cells_for(row, None).iter().any(is_result) {
            return Err(RowFault::Incomplete(row.filled().join(", ")));
        }
        Ok(Content::Games { name, cells })
    }

    /// Reads a row that does not fit the columns. `None` if it has no other reading.
    fn without_columns<'row>(
        &mut self,
        row: &'row Record,
    ) -> Option<Result<Content<'row>, RowFault>> {
        if let Some(named) = named_columns(self.game, row) {
            return Some(self.repeated_header(row, named.columns).ok_or(RowFault::StrayHeader));
        }
        if let Some((name, cells)) = played(self.game, row) {
            return Some(Ok(Content::Games { name, cells }));
        }
        let filled = row.filled();
        if seems_tossed(self.game, row) && filled.iter().all(|cell| count(cell).is_none()) {
            let first = filled[0];
            let is_named = faces_in(self.game, first).is_empty()
                && !labels::is_mistyped_tosses(self.game, first);
            let name = if is_named { first } else { "" };
            return Some(Ok(Content::Games {
                name,
                cells: filled[usize::from(is_named)..].into(),
            }));
        }
        match filled[..] {
            [line] if labels::is_title(self.game, line) => Some(Ok(Content::Title)),
            [line] => Some(Err(RowFault::Incomplete(line.into()))),
            _ => None,
        }
    }

    /// Only a row that begins as a header does may be one. Any other could be a mistyped group.
    fn repeated_header(&mut self, row: &Record, named: [usize; 2]) -> Option<Content<'static>> {
        let first = row.filled()[0];
        let is_like_first = self.header.is_some_and(|header| header.filled()[0] == first);
        let [own, other] = self.columns.wins().filter(|_| is_like_first || heads_names(first))?;
        let named = named.map(|column| column + self.columns.header_shift);
        if named != [own, other] && named != [other, own] {
            return None;
        }
        self.is_swapped = named != [own, other];
        Some(Content::Header { is_swapped: self.is_swapped })
    }
}

fn wins(name: String, cells: [&str; 2]) -> Result<Content<'static>, RowFault> {
    let read = |cell: &str| match count(cell) {
        Some(wins) if wins <= MOST_WINS => Ok(wins),
        Some(_) => Err(RowFault::TooManyWins(cell.into())),
        None if cell.is_empty() => Err(RowFault::MissingWins),
        None => Err(RowFault::NotWins(cell.into())),
    };
    Ok(Content::Wins { name, wins: [read(cells[0])?, read(cells[1])?] })
}

/// A name may run over lines, but a stray quotation mark swallows whole rows.
fn holds_other_rows(game: &Subject, cell: &str) -> bool {
    let is_result = |word: &str| count(word).is_some() || !faces_in(game, word).is_empty();
    let is_row = |line: &str| {
        let mut cells = line.rsplit([',', ';', '\t', '|']).map(str::trim);
        cells.next().is_some_and(is_result) && cells.next().is_some()
            || line.split_whitespace().rev().take_while(|word| count(word).is_some()).count() >= 2
    };
    cell.contains('\n') && cell.lines().take(50).any(is_row)
}
