//! A class's results: entering them, and holding them against the exact chance.

mod comparison;
mod entry;
mod understood;
mod worksheet;

pub use comparison::{Comparison, RunningShare};
pub use entry::ResultsBox;
pub use worksheet::Worksheet;

use super::common::between_two;
use crate::ask::questions::ResultsIn;
use crate::ask::{Answer, Missing, use_follow_up};
use crate::context::use_shelf;
use crate::export::Sheet;
use crate::model::link::Link;
use crate::model::results::{Group, MOST_BYTES, Results};
use crate::words::{self, say};
use penney::{Game, ratio};
use yew::prelude::*;

/// This game's results, read but not yet checked.
#[hook]
fn use_results(game: &Game) -> Answer<Results> {
    let text = use_shelf().own_text(&Link::of(game).query());
    let question = match text.len() {
        count if count > MOST_BYTES => {
            Err(Missing::Refused(say!(limit_results, most = MOST_BYTES, count)))
        }
        _ => between_two(game).map(|game| ResultsIn { text, game }),
    };
    use_follow_up(question)
}

/// The results once every row is sound.
#[hook]
fn use_sound_results(game: &Game) -> Answer<Results> {
    use_results(game).and_then(|results| match results.faults().count() {
        0 => Ok(results),
        _ => Err(Missing::Refused(say!(nothing_pooled))),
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
    let groups =
        results.groups().enumerate().map(|(place, group)| (group_name(place, group), group.wins));
    let header =
        vec![say!(column_group), game.spelt(0), game.spelt(1), say!(column_share_of_second)];
    Sheet::new(header, groups.chain([(say!(total), results.pooled)]).map(row))
}
