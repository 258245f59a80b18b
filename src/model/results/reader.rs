//! What one row under the header means.

use super::cells::{Record, count};
use super::columns::{Columns, Role};
use super::fault::RowFault;
use super::header::{named_columns, seems_tossed};
use super::labels::{self, faces_in, heads_names, is_total};
use super::plain::{labelled, played};
use penney::Game;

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
    /// The header again. The rows under it may have the patterns the other way round.
    Header {
        is_swapped: bool,
    },
}

pub struct Reader<'a> {
    game: &'a Game,
    columns: &'a Columns,
    header: Option<&'a Record>,
    is_swapped: bool,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, columns: &'a Columns, header: Option<&'a Record>) -> Self {
        Self { game, columns, header, is_swapped: false }
    }

    pub fn read<'row>(&mut self, row: &'row Record) -> Result<Content<'row>, RowFault> {
        if row.cells.iter().any(|cell| holds_other_rows(self.game, cell)) {
            return Err(RowFault::OpenQuotation);
        }
        let content = self.fitted(row).or_else(|misfit| self.unfitted(row).unwrap_or(Err(misfit)));
        let filled = row.filled();
        match content {
            Ok(Content::Wins { wins, .. }) if is_total(filled[0]) => Ok(Content::Total(Some(wins))),
            _ if is_total(filled[0]) => Ok(Content::Total(None)),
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
        labelled(self.game, row).is_none() && !self.is_bare_pair(row) && self.fitted(row).is_ok()
    }

    /// Rows of tosses differ in length, so such names are in no one column.
    fn names_come_last(&self) -> bool {
        !self.columns.is_always_named
            && self.columns.place_of(Role::Name) > self.columns.place_of(Role::Tosses)
    }

    fn is_bare_pair(&self, row: &Record) -> bool {
        self.columns.takes_bare_pairs && row.cells.len() == 2 && count(row.cell(0)).is_some()
    }

    fn fitted<'row>(&self, row: &'row Record) -> Result<Content<'row>, RowFault> {
        if let Some(labelled) = labelled(self.game, row) {
            return wins(labelled.name, labelled.wins);
        }
        let name = self.columns.place_of(Role::Name).map_or("", |column| row.cell(column));
        let beyond = || {
            (0..row.cells.len())
                .filter(|&column| self.columns.role(column).is_none())
                .map(|column| row.cell(column))
        };
        let Some(mut columns) = self.columns.wins() else {
            let has_slipped =
                !self.columns.is_always_named && !faces_in(self.game, name).is_empty();
            if let Some((name, cells)) =
                played(self.game, row).filter(|_| has_slipped || self.names_come_last())
            {
                return Ok(Content::Games { name, cells });
            }
            let tossed = (0..row.cells.len())
                .filter(|&column| self.columns.role(column) == Some(Role::Tosses));
            let cells = Vec::from_iter(
                tossed.map(|column| row.cell(column)).filter(|cell| !cell.is_empty()),
            );
            let has_more =
                beyond().any(|cell| count(cell).is_some() || !faces_in(self.game, cell).is_empty());
            return match cells.is_empty() || has_more {
                true => Err(RowFault::Incomplete(row.filled().join(", "))),
                false => Ok(Content::Games { name, cells }),
            };
        };
        columns.rotate_left(self.is_swapped.into());
        if self.is_bare_pair(row) {
            let order = if columns[0] < columns[1] { [0, 1] } else { [1, 0] };
            return wins(String::new(), order.map(|column| row.cell(column)));
        }
        let content = wins(name.into(), columns.map(|column| row.cell(column)))?;
        let sum = columns.iter().map(|&column| count(row.cell(column))).sum::<Option<u64>>();
        let is_stray =
            |cell: &&str| count(cell).is_some() && (count(cell) != sum || beyond().count() > 1);
        beyond().find(is_stray).map_or(Ok(content), |cell| Err(RowFault::ExtraNumber(cell.into())))
    }

    /// `None` if the row is nothing better than a misfit.
    fn unfitted<'row>(&mut self, row: &'row Record) -> Option<Result<Content<'row>, RowFault>> {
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
        (filled.len() == 1).then(|| Err(RowFault::Incomplete(filled[0].into())))
    }

    /// Only a row that begins as a header does may be one. Any other could be a mistyped group.
    fn repeated_header(&mut self, row: &Record, named: [usize; 2]) -> Option<Content<'static>> {
        let first = row.filled()[0];
        let is_like_first = self.header.is_some_and(|header| header.filled()[0] == first);
        let [own, other] = self.columns.wins().filter(|_| is_like_first || heads_names(first))?;
        let named = named.map(|column| column + self.columns.header_shift);
        self.is_swapped =
            [[own, other], [other, own]].iter().position(|&order| order == named)? == 1;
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
fn holds_other_rows(game: &Game, cell: &str) -> bool {
    let is_result = |word: &str| count(word).is_some() || !faces_in(game, word).is_empty();
    let is_row = |line: &str| {
        let mut cells = line.rsplit([',', ';', '\t', '|']).map(str::trim);
        cells.next().is_some_and(is_result) && cells.next().is_some()
            || line.split_whitespace().rev().take_while(|word| count(word).is_some()).count() >= 2
    };
    cell.contains('\n') && cell.lines().take(50).any(is_row)
}
