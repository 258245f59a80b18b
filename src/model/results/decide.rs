//! Settles what a sheet's columns hold, from the guess and from the teacher's own choice.

use super::cells::Record;
use super::columns::{Chosen, Columns, Doubt, Role};
use super::guess;
use super::header::{Top, named_columns};
use super::stats::ColumnStats;
use super::subject::Subject;

/// `rows` are the sheet's first.
pub fn columns(game: &Subject, rows: &[Record], top: &Top, chosen: Option<&Chosen>) -> Columns {
    let header = top.header.map(|header| &rows[header]);
    let named = header.and_then(|header| named_columns(game, header));
    let stats = ColumnStats::new(game, &rows[top.body..], named.is_some());
    let mut columns = guess::columns(&stats, header, named);
    columns.heading = header.map(|header| header.filled().join(" ")).unwrap_or_default();
    columns.takes_bare_pairs &= header.is_none() || columns.header_shift > 0;
    if top.has_reversed_title && columns.wins().is_some() && !stats.rows.is_empty() {
        columns.doubt.get_or_insert(Doubt::TwoReadings);
    }
    if let Some(chosen) = chosen {
        if chosen.roles.len() == columns.roles.len() && chosen.heading == columns.heading {
            overrule(&mut columns, &chosen.roles);
        } else if named.is_none() {
            // The sheet has changed its shape, and the guess may be the one that was overruled.
            columns.doubt.get_or_insert(Doubt::TwoReadings);
        }
    }
    columns.is_one_at_a_time = !columns.runs_on
        && only_column_of_tosses(&columns).is_some_and(|column| stats.is_one_at_a_time(column));
    columns
}

fn overrule(columns: &mut Columns, roles: &[Role]) {
    columns.roles = roles.to_vec();
    columns.is_always_named = true;
    columns.total = columns.total.filter(|&total| roles[total] == Role::Ignore);
    let has_wins = roles.iter().any(|role| matches!(role, Role::Wins(_)));
    let is_complete = columns.wins().is_some() || !has_wins && roles.contains(&Role::Tosses);
    columns.doubt = (!is_complete).then_some(Doubt::Incomplete);
}

fn only_column_of_tosses(columns: &Columns) -> Option<usize> {
    let first = columns.place_of(Role::Tosses)?;
    (!columns.roles[first + 1..].contains(&Role::Tosses)).then_some(first)
}
