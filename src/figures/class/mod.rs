//! A class's results: entering them, and holding them against the exact chance.

mod carry_over;
mod comparison;
mod entry;
mod file;
mod groups;
mod keeping;
mod quick_row;
mod understood;
mod votes;
mod worksheet;

pub use comparison::{Comparison, RunningShare};
pub use entry::{ResultsBox, UndoButtons};
pub use groups::GroupList;
pub use quick_row::QuickRow;
pub use understood::RowsUnderstood;
pub use votes::{HandsUp, HandsWere, Prediction};
pub use worksheet::{PrintWorksheet, Worksheet};

use super::common::between_two;
use crate::ask::questions::ResultsIn;
use crate::ask::{Answer, Missing, use_follow_up};
use crate::context::{use_link, use_look, use_saved_results};
use crate::export::Sheet;
use crate::model::Action;
use crate::model::link::{Key, Link};
use crate::model::results::{Change, Entries, Group, MOST_BYTES, Results, ResultsEdit};
use crate::words::{self, Written, say};
use penney::{Game, ratio};
use yew::prelude::*;

/// What the saved results files this game's results under.
fn filed_as(game: &Game) -> String {
    Link::of(game).query()
}

fn changing(game: &Game, change: Change) -> Action {
    Action::Results(ResultsEdit { game: filed_as(game), change })
}

fn reading(entries: Entries, game: &Game) -> Result<ResultsIn, Missing> {
    match entries.text.len() {
        count if count > MOST_BYTES => {
            Err(Missing::Refused(say!(limit_results, most = MOST_BYTES, count)))
        }
        _ => between_two(game).map(|game| ResultsIn { entries, game }),
    }
}

/// This game's results, read but not yet checked. An embed on another site cannot see the saved results, and
/// so may carry its own.
#[hook]
fn use_results(game: &Game) -> Answer<Results> {
    let (saved, link, look) = (use_saved_results(), use_link(), use_look());
    let entries = match link.get(Key::Results).filter(|_| !look.is_in_view()) {
        Some(text) => Entries { text: text.into(), chosen: None },
        None => saved.entries(&filed_as(game)),
    };
    use_follow_up(reading(entries, game))
}

/// Each group's wins as CSV, or nothing if there are none to pool.
#[hook]
pub fn use_results_for_a_link(game: Option<Game>) -> String {
    let saved = use_saved_results();
    let game = game.ok_or(Missing::unasked());
    let results = use_follow_up(
        game.clone().and_then(|game| reading(saved.entries(&filed_as(&game)), &game)),
    );
    let (Ok(game), Ok(results)) = (game, results) else { return String::new() };
    let mut sheet = sheet(&game, &results);
    sheet.rows.pop();
    sheet.rows.iter_mut().for_each(|row| row.truncate(3));
    let is_worth_it = results.is_sound() && !results.groups.is_empty();
    if is_worth_it {
        sheet.csv().trim_start_matches('\u{feff}').replace('\r', "")
    } else {
        String::new()
    }
}

/// The results once every row is sound.
#[hook]
fn use_sound_results(game: &Game) -> Answer<Results> {
    use_results(game).and_then(|results| match results.is_sound() {
        true => Ok(results),
        false => Err(Missing::Refused(say!(nothing_pooled))),
    })
}

fn group_name(place: usize, group: &Group) -> String {
    if group.name.is_empty() {
        say!(group_numbered, number = (place + 1).to_string())
    } else {
        group.name.clone()
    }
}

fn sheet(game: &Game, results: &Results) -> Sheet {
    let row = |(name, [first, second]): (String, [u64; 2])| {
        let share = words::percent(&ratio(second, (first + second).max(1)));
        vec![name, first.to_string(), second.to_string(), share]
    };
    let groups = results
        .groups
        .iter()
        .enumerate()
        .map(|(place, group)| (group_name(place, group), group.wins));
    let header =
        vec![say!(column_group), game.written(0), game.written(1), say!(column_share_of_second)];
    Sheet::new(header, groups.chain([(say!(total), results.pooled)]).map(row))
}
