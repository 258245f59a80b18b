//! The likeliest roles for a sheet's columns, and whether to ask before trusting them.

use super::cells::{Record, WIDEST};
use super::census::Census;
use super::columns::{Columns, Doubt, Role};
use super::header::{Named, seems_tossed};
use super::labels::{has_word, mentions_groups, words};
use super::plain::is_plain;
use crate::language::vocabulary::{SHEET_CHOICES, SHEET_WINNERS};

/// More columns of tosses than this are shown as one.
const MOST_OF_TOSSES: usize = 4;

pub fn columns(census: &Census, header: Option<&Record>, named: Option<Named>) -> Columns {
    let all = || 0..census.width();
    let numbers = all().filter(|&column| census.is_numbers(column)).count();
    let has_games = all().any(|column| census.is_games(column));
    let is_tossed = |row: &&Record| is_plain(census.game, row) || seems_tossed(census.game, row);
    let has_no_wins = numbers < 2 || census.rows.iter().all(is_tossed) || is_one_toss_a_row(census);
    match header.zip(named) {
        Some((header, named)) => by_header(census, header, named),
        None if has_games && has_no_wins => of_tosses(census, header),
        None => of_wins(census, header),
    }
}

fn by_header(census: &Census, header: &Record, named: Named) -> Columns {
    let fit = |shift: usize| named.columns.iter().all(|column| census.is_numbers(column + shift));
    let short_by = census.width().saturating_sub(header.cells.len());
    let header_shift = if !fit(0) && fit(short_by) { short_by } else { 0 };
    let width = header.cells.len().min(WIDEST) + header_shift;
    let wins = named.columns.map(|column| column + header_shift);
    let lists_patterns = |column| {
        census.is_patterns(column)
            && (named.is_by_alias || wins.contains(&column) && census.is_numbers(column))
    };
    let doubt = match (0..width).any(lists_patterns) {
        true => Some(Doubt::PatternsDown),
        false => named.is_contested.then_some(Doubt::TwoReadings),
    };
    Columns { header_shift, doubt, ..with_wins(census, Some(header), width, wins) }
}

fn of_wins(census: &Census, header: Option<&Record>) -> Columns {
    let width = census.width().max(header.map_or(0, |header| header.cells.len().min(WIDEST)));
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
        [first, second] => (
            [first, second],
            (has_names || !census.counts_up(first, 3)) && !census.is_out_of([first, second]),
        ),
        [first, second, total] if has_names => {
            ([first, second], census.sums([first, second, total]) == rows)
        }
        [name, first, second] => {
            let is_numbered = census.counts_up(name, 2) || census.sums([name, first, second]) == 0;
            if is_numbered { ([first, second], true) } else { ([name, first], false) }
        }
        [_, first, second, total] if !has_names => {
            ([first, second], census.sums([first, second, total]) == rows)
        }
        [first, second, ..] => ([first, second], false),
    };
    let doubt = match header {
        _ if census.rows.is_empty() => None,
        _ if (0..width).any(|column| census.is_patterns(column) && !census.is_numbers(column)) => {
            Some(Doubt::PatternsDown)
        }
        Some(header) => Some(Doubt::Headings(wins.map(|column| header.cell(column).into()))),
        None => (!is_clear).then_some(Doubt::TwoReadings),
    };
    Columns { doubt, ..with_wins(census, header, width.max(wins[1] + 1), wins) }
}

fn with_wins(census: &Census, header: Option<&Record>, width: usize, wins: [usize; 2]) -> Columns {
    let mut roles = vec![Role::Ignore; width];
    (0..2).for_each(|player| roles[wins[player]] = Role::Wins(player));
    let name = name_column(census, header, &roles, true);
    name.inspect(|&column| roles[column] = Role::Name);
    let takes_bare_pairs = name.is_some_and(|column| !census.is_numbers(column));
    let adds_up = |&column: &usize| {
        roles[column] == Role::Ignore
            && 2 * census.sums([wins[0], wins[1], column]) > census.rows.len()
    };
    let total = (wins[0].max(wins[1])..width).find(adds_up);
    Columns { roles, total, takes_bare_pairs, ..Columns::default() }
}

fn of_tosses(census: &Census, header: Option<&Record>) -> Columns {
    let width = census.width();
    let last = (0..width).rfind(|&column| census.is_games(column)).unwrap_or(0);
    let heading = |column| header.map_or("", |header| header.cell(column));
    let is_tossed = |column: usize| match column {
        _ if is_about_choosing(heading(column))
            || column != last && mentions_groups(heading(column)) =>
        {
            false
        }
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
    let tossed = Vec::from_iter((0..width).filter(|&column| is_tossed(column)));
    // As on the worksheet. Counting both would count each game twice.
    if let [tosses, winner] = tossed[..]
        && census.gives_winner_of(winner, tosses)
    {
        roles[tosses] = Role::Ignore;
    }
    // "Game 1" and "Game 2" are more of the same. Other headings may be about other things.
    let kind = |column| {
        Vec::from_iter(
            words(heading(column)).concat().chars().filter(|letter| !letter.is_numeric()),
        )
    };
    let counted =
        Vec::from_iter(tossed.into_iter().filter(|&column| roles[column] == Role::Tosses));
    let is_clear = !counted.is_empty()
        && counted
            .iter()
            .all(|&column| kind(column).is_empty() || kind(column) == kind(counted[0]));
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
    let doubt = (!is_clear).then_some(Doubt::TwoReadings);
    Columns { roles, doubt, runs_on: ending > 1, is_always_named, ..Columns::default() }
}

/// A pupil's own pattern or prediction looks just like a game's winner.
fn is_about_choosing(heading: &str) -> bool {
    has_word(heading, &SHEET_CHOICES) && !has_word(heading, &SHEET_WINNERS)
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
    let is_words =
        |&column: &usize| census.is_words(column) && (column == 0 || !census.is_games(column));
    headed.or_else(|| free().find(is_words)).or_else(|| {
        free().find(|&column| {
            takes_numbers
                && column < first_used
                && (census.is_numbers(column) || census.rows.is_empty())
        })
    })
}
