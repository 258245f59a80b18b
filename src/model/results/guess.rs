//! The likeliest roles for a sheet's columns, and whether to ask before trusting them.

use super::cells::{Record, WIDEST};
use super::columns::{Columns, Doubt, Role};
use super::header::{Named, seems_tossed};
use super::labels::{has_word, mentions_groups, words};
use super::plain::is_plain;
use super::stats::ColumnStats;
use crate::language::vocabulary::{SHEET_CHOICES, SHEET_WINNERS};

/// More columns of tosses than this are shown as one.
const MOST_OF_TOSSES: usize = 4;

pub fn columns(stats: &ColumnStats, header: Option<&Record>, named: Option<Named>) -> Columns {
    let all = || 0..stats.width();
    let numbers = all().filter(|&column| stats.is_numbers(column)).count();
    let has_games = all().any(|column| stats.is_games(column));
    let is_tossed = |row: &&Record| is_plain(stats.game, row) || seems_tossed(stats.game, row);
    let has_no_wins = numbers < 2 || stats.rows.iter().all(is_tossed) || is_one_toss_a_row(stats);
    match header.zip(named) {
        Some((header, named)) => by_header(stats, header, named),
        None if has_games && has_no_wins => of_tosses(stats, header),
        None => of_wins(stats, header),
    }
}

fn by_header(stats: &ColumnStats, header: &Record, named: Named) -> Columns {
    let fit = |shift: usize| named.columns.iter().all(|column| stats.is_numbers(column + shift));
    let short_by = stats.width().saturating_sub(header.cells.len());
    let header_shift = if !fit(0) && fit(short_by) { short_by } else { 0 };
    let width = header.cells.len().min(WIDEST) + header_shift;
    let wins = named.columns.map(|column| column + header_shift);
    let lists_patterns = |column| {
        stats.is_patterns(column)
            && (named.is_by_alias || wins.contains(&column) && stats.is_numbers(column))
    };
    let doubt = if (0..width).any(lists_patterns) {
        Some(Doubt::PatternsDown)
    } else {
        named.is_contested.then_some(Doubt::TwoReadings)
    };
    Columns { header_shift, doubt, ..with_wins(stats, Some(header), width, wins) }
}

fn of_wins(stats: &ColumnStats, header: Option<&Record>) -> Columns {
    let width = stats.width().max(header.map_or(0, |header| header.cells.len().min(WIDEST)));
    let is_called_names =
        |column| header.is_some_and(|header| mentions_groups(header.cell(column)));
    let numbers: Vec<usize> =
        (0..width).filter(|&column| stats.is_numbers(column) && !is_called_names(column)).collect();
    let has_names = (0..width).any(|column| stats.is_words(column));
    let rows = stats.rows.len();
    let (wins, is_clear) = match numbers[..] {
        // Too few numbers is a fault of the rows, and each will say so.
        [] => ([1, 2], true),
        [only] => ([only.max(1), only.max(1) + 1], true),
        [first, second] => (
            [first, second],
            (has_names || !stats.counts_up(first, 3)) && !stats.is_out_of([first, second]),
        ),
        [first, second, total] if has_names => {
            ([first, second], stats.sums([first, second, total]) == rows)
        }
        [name, first, second] => {
            let is_numbered = stats.counts_up(name, 2) || stats.sums([name, first, second]) == 0;
            if is_numbered { ([first, second], true) } else { ([name, first], false) }
        }
        [_, first, second, total] if !has_names => {
            ([first, second], stats.sums([first, second, total]) == rows)
        }
        [first, second, ..] => ([first, second], false),
    };
    let lists_patterns = |column| stats.is_patterns(column) && !stats.is_numbers(column);
    let doubt = if stats.rows.is_empty() {
        None
    } else if (0..width).any(lists_patterns) {
        Some(Doubt::PatternsDown)
    } else if let Some(header) = header {
        Some(Doubt::Headings(wins.map(|column| header.cell(column).into())))
    } else {
        (!is_clear).then_some(Doubt::TwoReadings)
    };
    Columns { doubt, ..with_wins(stats, header, width.max(wins[1] + 1), wins) }
}

fn with_wins(
    stats: &ColumnStats,
    header: Option<&Record>,
    width: usize,
    wins: [usize; 2],
) -> Columns {
    let mut roles = vec![Role::Ignore; width];
    roles[wins[0]] = Role::Wins(0);
    roles[wins[1]] = Role::Wins(1);
    let name = name_column(stats, header, &roles, true);
    if let Some(column) = name {
        roles[column] = Role::Name;
    }
    let takes_bare_pairs = name.is_some_and(|column| !stats.is_numbers(column));
    let adds_up = |&column: &usize| {
        roles[column] == Role::Ignore
            && 2 * stats.sums([wins[0], wins[1], column]) > stats.rows.len()
    };
    let total = (wins[0].max(wins[1])..width).find(adds_up);
    Columns { roles, total, takes_bare_pairs, ..Columns::default() }
}

fn of_tosses(stats: &ColumnStats, header: Option<&Record>) -> Columns {
    let width = stats.width();
    let last = (0..width).rfind(|&column| stats.is_games(column)).unwrap_or(0);
    let heading = |column| header.map_or("", |header| header.cell(column));
    let is_tossed = |column: usize| {
        let heading = heading(column);
        if is_about_choosing(heading) || column != last && mentions_groups(heading) {
            false
        } else if column == 0 && last > 0 {
            // Initials or group numbers may look like tosses, but are not tossed in the same way.
            stats.is_all_games(0)
                && stats.is_one_at_a_time(0)
                && stats.is_one_at_a_time(last)
                && last > 1
        } else {
            // A stray letter among single tosses is a mistake, and is not to be ignored.
            stats.is_games(column) || last > 1 && stats.is_letters(column)
        }
    };
    let mut roles: Vec<Role> = (0..width)
        .map(|column| if is_tossed(column) { Role::Tosses } else { Role::Ignore })
        .collect();
    let tossed: Vec<usize> = (0..width).filter(|&column| is_tossed(column)).collect();
    // As on the worksheet. Counting both would count each game twice.
    if let [tosses, winner] = tossed[..]
        && stats.gives_winner_of(winner, tosses)
    {
        roles[tosses] = Role::Ignore;
    }
    // "Game 1" and "Game 2" are more of the same. Other headings may be about other things.
    let kind = |column| words(heading(column)).concat().replace(char::is_numeric, "");
    let counted: Vec<usize> =
        tossed.into_iter().filter(|&column| roles[column] == Role::Tosses).collect();
    let is_clear = !counted.is_empty()
        && counted
            .iter()
            .all(|&column| kind(column).is_empty() || kind(column) == kind(counted[0]));
    let ending = roles.iter().rev().take_while(|&&role| role == Role::Tosses).count();
    // Down the page, a column of numbers counts the tosses.
    let takes_numbers = ending > 1 || !stats.is_one_at_a_time(last);
    if let Some(column) = name_column(stats, header, &roles, takes_numbers) {
        roles[column] = Role::Name;
    }
    if ending > MOST_OF_TOSSES {
        roles.truncate(width + 1 - ending);
    }
    let is_always_named = roles.first() == Some(&Role::Name)
        && (header.is_some() || stats.is_letters(0) || stats.is_numbers(0));
    let doubt = (!is_clear).then_some(Doubt::TwoReadings);
    Columns { roles, doubt, runs_on: ending > 1, is_always_named, ..Columns::default() }
}

/// A pupil's own pattern or prediction looks just like a game's winner.
fn is_about_choosing(heading: &str) -> bool {
    has_word(heading, &SHEET_CHOICES) && !has_word(heading, &SHEET_WINNERS)
}

/// As in "Group, Flip, Result", where the numbers are no wins.
fn is_one_toss_a_row(stats: &ColumnStats) -> bool {
    (0..stats.width()).any(|column| stats.is_one_at_a_time(column) && !stats.is_numbers(column))
        && (0..stats.width()).any(|column| stats.counts_up(column, 3))
        && (0..stats.width()).filter(|&column| stats.is_numbers(column)).count() == 2
}

/// Among the columns with no role yet: one headed as names, or else one of words, or else of
/// numbers.
fn name_column(
    stats: &ColumnStats,
    header: Option<&Record>,
    roles: &[Role],
    takes_numbers: bool,
) -> Option<usize> {
    let free = || (0..roles.len()).filter(|&column| roles[column] == Role::Ignore);
    let first_used = roles.iter().position(|&role| role != Role::Ignore).unwrap_or(0);
    let headed =
        free().find(|&column| header.is_some_and(|header| mentions_groups(header.cell(column))));
    let is_words =
        |&column: &usize| stats.is_words(column) && (column == 0 || !stats.is_games(column));
    headed.or_else(|| free().find(is_words)).or_else(|| {
        free().find(|&column| {
            takes_numbers
                && column < first_used
                && (stats.is_numbers(column) || stats.rows.is_empty())
        })
    })
}
