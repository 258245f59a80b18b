//! What the columns of a sheet's first rows hold, taken together.

use super::cells::{Record, count, is_numeric};
use super::labels::{faces_in, winner};
use penney::Game;

/// Later columns are never given a role of their own.
const WIDEST: usize = 40;

pub struct Census<'a> {
    pub game: &'a Game,
    pub rows: Vec<&'a Record>,
}

impl Census<'_> {
    /// That of the widest row that is not an exception.
    pub fn width(&self) -> usize {
        let mut widths = Vec::from_iter(self.rows.iter().map(|row| row.cells.len()));
        widths.sort_unstable();
        widths.get(widths.len() / 2).map_or(0, |&width| width.min(WIDEST))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether at least half of a column's cells are of a kind.
    fn is_mostly(&self, column: usize, is_kind: impl Fn(&str) -> bool) -> bool {
        let (all, kind) = self
            .cells(column)
            .fold((0, 0), |(all, kind), cell| (all + 1, kind + usize::from(is_kind(cell))));
        all > 0 && 2 * kind >= all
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
