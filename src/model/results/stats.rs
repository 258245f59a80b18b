//! What the columns of a sheet's first rows hold, taken together.

use super::cells::{Record, WIDEST, count, is_numeric};
use super::header::named_columns;
use super::labels::{faces_in, is_total, winner};
use super::plain::{is_plain, labelled};
use super::subject::Subject;

pub struct ColumnStats<'a> {
    pub game: &'a Subject<'a>,
    pub rows: Vec<&'a Record>,
}

impl<'a> ColumnStats<'a> {
    /// Leaves out the rows that have no say in what the columns hold.
    pub fn new(game: &'a Subject<'a>, body: &'a [Record], has_named_header: bool) -> Self {
        let is_group = |row: &&Record| !is_total(row.filled()[0]) && labelled(game, row).is_none();
        let groups = body.iter().filter(is_group).collect();
        let groups =
            narrowed(groups, |row| row.numbers() > 0 || named_columns(game, row).is_none());
        let is_bare_pair = |row: &Record| {
            row.cells.len() == 2 && row.cells.iter().all(|cell| count(cell).is_some())
        };
        let has_names = groups.iter().any(|row| row.numbers() == 2 && !is_numeric(row.cell(0)));
        let with_wins = narrowed(groups, |row| {
            row.numbers() >= 2 && (has_named_header || !is_plain(game, row))
        });
        Self { game, rows: narrowed(with_wins, |row| !(has_names && is_bare_pair(row))) }
    }

    /// The median width of the rows.
    pub fn width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).map_or(0, |&width| width.min(WIDEST))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether at least half of a column's cells are of a kind.
    fn is_mostly(&self, column: usize, is_kind: impl Fn(&str) -> bool) -> bool {
        let all = self.cells(column).count();
        let of_kind = self.cells(column).filter(|cell| is_kind(cell)).count();
        all > 0 && 2 * of_kind >= all
    }

    pub fn is_numbers(&self, column: usize) -> bool {
        self.is_mostly(column, is_numeric)
    }

    /// Text that is not a date or a time.
    pub fn is_words(&self, column: usize) -> bool {
        let is_moment = |cell: &str| {
            cell.starts_with(|first: char| first.is_ascii_digit())
                && cell.matches([':', '/', '-']).count() >= 2
        };
        self.is_mostly(column, |cell| !is_numeric(cell) && !is_moment(cell))
    }

    pub fn is_letters(&self, column: usize) -> bool {
        self.is_mostly(column, |cell| cell.chars().nth(1).is_none() && !is_numeric(cell))
    }

    fn holds_games(&self, cell: &str) -> bool {
        !faces_in(self.game, cell).is_empty() || winner(self.game, cell).is_some()
    }

    pub fn is_games(&self, column: usize) -> bool {
        self.is_mostly(column, |cell| self.holds_games(cell))
    }

    pub fn is_all_games(&self, column: usize) -> bool {
        self.cells(column).all(|cell| self.holds_games(cell))
    }

    /// Whether each cell holds one toss, or one game's winner.
    pub fn is_one_at_a_time(&self, column: usize) -> bool {
        self.is_mostly(column, |cell| {
            faces_in(self.game, cell).len() == 1 || winner(self.game, cell).is_some()
        })
    }

    pub fn is_patterns(&self, column: usize) -> bool {
        self.is_mostly(column, |cell| winner(self.game, cell).is_some())
    }

    /// Whether the second column could be the games played: always the same, and never the less.
    pub fn is_out_of(&self, [some, all]: [usize; 2]) -> bool {
        let Some(first) = self.rows.first().filter(|_| self.rows.len() >= 3) else { return false };
        self.cells(all).all(|cell| cell == first.cell(all))
            && self.cells(some).any(|cell| cell != first.cell(some))
            && self.cells(some).all(|cell| count(cell) <= count(first.cell(all)))
    }

    /// Whether one column only names the pattern that ends the tosses in another.
    pub fn gives_winner_of(&self, winners: usize, tosses: usize) -> bool {
        let ends_so = |row: &&&Record| {
            let pattern =
                winner(self.game, row.cell(winners)).map(|player| self.game.pattern(player));
            pattern.is_some_and(|pattern| faces_in(self.game, row.cell(tosses)).ends_with(pattern))
        };
        let has_runs = self.cells(tosses).any(|cell| winner(self.game, cell).is_none());
        has_runs && 2 * self.rows.iter().filter(ends_so).count() >= self.rows.len()
    }

    /// 1, 2, 3 and so on, for more rows than chance would give.
    pub fn counts_up(&self, column: usize, least: usize) -> bool {
        self.rows.len() >= least
            && self.rows.iter().zip(1..).all(|(row, place)| count(row.cell(column)) == Some(place))
    }

    /// How many rows have the sum of two columns in a third.
    pub fn sums(&self, [first, second, total]: [usize; 3]) -> usize {
        let adds_up = |row: &Record| {
            Some(count(row.cell(first))? + count(row.cell(second))? == count(row.cell(total))?)
        };
        self.rows.iter().filter(|row| adds_up(row) == Some(true)).count()
    }
}

/// The rows that pass a test, or all of them if none does.
fn narrowed(rows: Vec<&Record>, keeps: impl Fn(&Record) -> bool) -> Vec<&Record> {
    let kept: Vec<&Record> = rows.iter().copied().filter(|row| keeps(row)).collect();
    if kept.is_empty() { rows } else { kept }
}
