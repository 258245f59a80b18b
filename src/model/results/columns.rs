//! What each column holds. It is decided once for a sheet, and the teacher may overrule it.

use super::cells::{Record, count, is_numeric};
use super::census::Census;
use super::header::{Named, named_columns, seems_tossed};
use super::labels::{is_total, mentions_groups};
use super::plain::{is_plain, labelled};
use penney::Game;

/// More columns of tosses than this are shown as one.
const MOST_OF_TOSSES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Name,
    Wins(usize),
    /// Tosses, or the winner of each game.
    Tosses,
    Ignore,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Name, Self::Wins(0), Self::Wins(1), Self::Tosses, Self::Ignore];
}

/// Why nothing can be pooled until the teacher has answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The header calls the likeliest columns of wins something else.
    Headings([String; 2]),
    TwoReadings,
    /// The roles that were chosen give neither both players' wins nor tosses.
    Incomplete,
}

/// The teacher's own roles, and the header that they were chosen under.
#[derive(Clone, Debug, PartialEq)]
pub struct Chosen {
    pub roles: Vec<Role>,
    pub heading: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    pub roles: Vec<Role>,
    pub doubt: Option<Doubt>,
    /// Whether the last role, of tosses, also holds for every column after it.
    pub runs_on: bool,
    /// How many columns a header over the wins alone must be moved to stand over them.
    pub header_shift: usize,
    /// Whether two numbers alone are wins with no name, and not a name with a number missing.
    pub(super) takes_bare_pairs: bool,
    /// Whether a first cell is a name even where it could be a toss, as in groups lettered A to H.
    pub(super) is_always_named: bool,
    /// Whether a row holds one toss or winner, and so continues the row above.
    pub(super) is_one_at_a_time: bool,
    heading: String,
}

impl Columns {
    /// `body` is the first rows under the header.
    pub(super) fn decide(
        game: &Game,
        header: Option<&Record>,
        body: &[Record],
        chosen: Option<&Chosen>,
    ) -> Self {
        let named = header.and_then(|header| named_columns(game, header));
        let census = census(game, body, named.is_some());
        let numbers = (0..census.width()).filter(|&column| census.is_numbers(column)).count();
        let has_games = (0..census.width()).any(|column| census.is_games(column));
        let is_tossed =
            census.rows.iter().all(|row| is_plain(game, row) || seems_tossed(game, row));
        let mut columns = match (header, named) {
            (Some(header), Some(named)) => Self::by_header(&census, header, named),
            _ if has_games && (is_tossed || numbers < 2 || is_one_toss_a_row(&census)) => {
                Self::of_tosses(&census, header)
            }
            _ => Self::of_wins(&census, header),
        };
        columns.heading = header.map(|header| header.filled().join(" ")).unwrap_or_default();
        columns.takes_bare_pairs &= header.is_none() || columns.header_shift > 0;
        match chosen {
            Some(chosen)
                if (chosen.roles.len(), &chosen.heading)
                    == (columns.roles.len(), &columns.heading) =>
            {
                columns.roles = chosen.roles.clone();
                columns.is_always_named = true;
                let has_wins = columns.roles.iter().any(|role| matches!(role, Role::Wins(_)));
                let is_whole =
                    columns.wins().is_some() || !has_wins && columns.roles.contains(&Role::Tosses);
                columns.doubt = (!is_whole).then_some(Doubt::Incomplete);
            }
            // The sheet has changed its shape, and the guess may be the very one that was overruled.
            Some(_) if named.is_none() => _ = columns.doubt.get_or_insert(Doubt::TwoReadings),
            _ => {}
        }
        let mut tossed =
            (0..columns.roles.len()).filter(|&column| columns.roles[column] == Role::Tosses);
        columns.is_one_at_a_time =
            tossed.next().is_some_and(|column| census.is_one_at_a_time(column))
                && tossed.next().is_none()
                && !columns.runs_on;
        columns
    }

    fn by_header(census: &Census, header: &Record, named: Named) -> Self {
        let fit =
            |shift: usize| named.columns.iter().all(|column| census.is_numbers(column + shift));
        let short_by = census.width().saturating_sub(header.cells.len());
        let header_shift = if !fit(0) && fit(short_by) { short_by } else { 0 };
        let width = header.cells.len().min(40) + header_shift;
        let wins = named.columns.map(|column| column + header_shift);
        let doubt = named.is_contested.then_some(Doubt::TwoReadings);
        Self { header_shift, doubt, ..Self::with_wins(census, Some(header), width, wins) }
    }

    fn of_wins(census: &Census, header: Option<&Record>) -> Self {
        let width = census.width().max(header.map_or(0, |header| header.cells.len().min(40)));
        let is_called_names =
            |column| header.is_some_and(|header| mentions_groups(header.cell(column)));
        let numbers = Vec::from_iter(
            (0..width).filter(|&column| census.is_numbers(column) && !is_called_names(column)),
        );
        let has_names = (0..width).any(|column| census.is_words(column));
        let rows = census.rows.len();
        let (wins, is_clear) = match numbers[..] {
            // Too few numbers is a fault of the rows, and each will say so.
            [] => ([1, 2], true),
            [only] => ([only.max(1), only.max(1) + 1], true),
            [first, second] => ([first, second], has_names || !census.counts_up(first, 3)),
            [first, second, total] if has_names => {
                ([first, second], census.sums([first, second, total]) == rows)
            }
            [name, first, second] => {
                let is_numbered =
                    census.counts_up(name, 2) || census.sums([name, first, second]) == 0;
                if is_numbered { ([first, second], true) } else { ([name, first], false) }
            }
            [_, first, second, total] if !has_names => {
                ([first, second], census.sums([first, second, total]) == rows)
            }
            [first, second, ..] => ([first, second], false),
        };
        let doubt = match header {
            _ if census.rows.is_empty() => None,
            Some(header) => Some(Doubt::Headings(wins.map(|column| header.cell(column).into()))),
            None => (!is_clear).then_some(Doubt::TwoReadings),
        };
        Self { doubt, ..Self::with_wins(census, header, width.max(wins[1] + 1), wins) }
    }

    fn with_wins(census: &Census, header: Option<&Record>, width: usize, wins: [usize; 2]) -> Self {
        let mut roles = vec![Role::Ignore; width];
        (0..2).for_each(|player| roles[wins[player]] = Role::Wins(player));
        let name = name_column(census, header, &roles, true);
        name.inspect(|&column| roles[column] = Role::Name);
        let takes_bare_pairs = name.is_some_and(|column| !census.is_numbers(column));
        Self { roles, takes_bare_pairs, ..Self::default() }
    }

    fn of_tosses(census: &Census, header: Option<&Record>) -> Self {
        let width = census.width();
        let last = (0..width).rfind(|&column| census.is_games(column)).unwrap_or(0);
        let is_tossed = |column: usize| match column {
            _ if header.is_some_and(|header| mentions_groups(header.cell(column))) => false,
            // Initials or group numbers may look like tosses, but are not tossed in the same way.
            0 if last > 0 => {
                census.is_all_games(0)
                    && census.is_one_at_a_time(0)
                    && census.is_one_at_a_time(last)
                    && last > 1
            }
            // A stray letter among single tosses is a mistake, and is not to be ignored.
            _ => census.is_games(column) || last > 1 && census.is_letters(column),
        };
        let mut roles = Vec::from_iter(
            (0..width).map(|column| if is_tossed(column) { Role::Tosses } else { Role::Ignore }),
        );
        let ending = roles.iter().rev().take_while(|&&role| role == Role::Tosses).count();
        // Down the page, a column of numbers counts the tosses.
        let takes_numbers = ending > 1 || !census.is_one_at_a_time(last);
        name_column(census, header, &roles, takes_numbers)
            .inspect(|&column| roles[column] = Role::Name);
        if ending > MOST_OF_TOSSES {
            roles.truncate(width + 1 - ending);
        }
        let is_always_named = roles.first() == Some(&Role::Name)
            && (header.is_some() || census.is_letters(0) || census.is_numbers(0));
        Self { roles, runs_on: ending > 1, is_always_named, ..Self::default() }
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.roles
            .get(column)
            .or(self.roles.last().filter(|&&last| self.runs_on && last == Role::Tosses))
            .copied()
    }

    pub(super) fn place_of(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    /// Where each player's wins are, if both have a column.
    pub(super) fn wins(&self) -> Option<[usize; 2]> {
        Some([self.place_of(Role::Wins(0))?, self.place_of(Role::Wins(1))?])
    }

    /// The roles as they stand.
    pub fn confirmed(&self) -> Chosen {
        Chosen { roles: self.roles.clone(), heading: self.heading.clone() }
    }

    /// The same with one changed. A role that only one column can have is traded with that column.
    pub fn giving(&self, column: usize, role: Role) -> Chosen {
        let mut chosen = self.confirmed();
        match self.place_of(role).filter(|_| matches!(role, Role::Name | Role::Wins(_))) {
            Some(other) => chosen.roles.swap(column, other),
            None => chosen.roles[column] = role,
        }
        chosen
    }
}

/// Leaves out the rows that have no say in what the columns hold.
fn census<'a>(game: &'a Game, body: &'a [Record], has_named_header: bool) -> Census<'a> {
    let is_group = |row: &&Record| {
        !is_total(row.filled()[0])
            && labelled(game, row).is_none()
            && (named_columns(game, row).is_none() || row.cells.iter().any(|cell| is_numeric(cell)))
    };
    let groups = Vec::from_iter(body.iter().filter(is_group));
    let narrowed = |rows: Vec<&'a Record>, keeps: &dyn Fn(&Record) -> bool| {
        let kept = Vec::from_iter(rows.iter().copied().filter(|row| keeps(row)));
        if kept.is_empty() { rows } else { kept }
    };
    let numbers = |row: &Record| row.cells.iter().filter(|cell| is_numeric(cell)).count();
    let is_bare_pair =
        |row: &Record| row.cells.len() == 2 && row.cells.iter().all(|cell| count(cell).is_some());
    let has_names = groups.iter().any(|row| numbers(row) == 2 && !is_numeric(row.cell(0)));
    let with_wins =
        narrowed(groups, &|row| numbers(row) >= 2 && (has_named_header || !is_plain(game, row)));
    Census { game, rows: narrowed(with_wins, &|row| !(has_names && is_bare_pair(row))) }
}

/// As in "Group, Flip, Result", where the numbers are no wins.
fn is_one_toss_a_row(census: &Census) -> bool {
    (0..census.width()).any(|column| census.is_one_at_a_time(column) && !census.is_numbers(column))
        && (0..census.width()).any(|column| census.counts_up(column, 3))
        && (0..census.width()).filter(|&column| census.is_numbers(column)).count() == 2
}

/// Among the columns with no role yet: one headed as names, or else one of words, or else of numbers.
fn name_column(
    census: &Census,
    header: Option<&Record>,
    roles: &[Role],
    takes_numbers: bool,
) -> Option<usize> {
    let free = || (0..roles.len()).filter(|&column| roles[column] == Role::Ignore);
    let first_used = roles.iter().position(|&role| role != Role::Ignore).unwrap_or(0);
    let headed =
        free().find(|&column| header.is_some_and(|header| mentions_groups(header.cell(column))));
    headed.or_else(|| free().find(|&column| census.is_words(column))).or_else(|| {
        free().find(|&column| {
            takes_numbers
                && column < first_used
                && (census.is_numbers(column) || census.rows.is_empty())
        })
    })
}
