//! Reading and changing the results that are saved for a game.

use crate::ask::questions::ResultsIn;
use crate::ask::{Answer, Missing, use_follow_up};
use crate::context::{use_link, use_look, use_saved_results};
use crate::export::Sheet;
use crate::figures::common::between_two;
use crate::model::Action;
use crate::model::link::game_key;
use crate::model::results::{Change, Entries, Group, MOST_BYTES, Results, ResultsEdit};
use crate::words::{self, Written, say};
use penney::{Game, ratio};
use yew::prelude::*;

pub fn change_results(game: &Game, change: Change) -> Action {
    Action::Results(ResultsEdit { game: game_key(game), change })
}

/// The question that reads these entries, unless they are too long or the game is not for two.
pub fn results_question(entries: Entries, game: &Game) -> Result<ResultsIn, Missing> {
    let count = entries.text.len();
    if count > MOST_BYTES {
        return Err(Missing::Refused(say!(limit_results, most = MOST_BYTES, count)));
    }
    between_two(game).map(|game| ResultsIn { entries, game })
}

/// This game's results, read but not yet checked. An embed on another site cannot see the saved
/// results, and so may carry its own.
#[hook]
pub fn use_results(game: &Game) -> Answer<Results> {
    let saved = use_saved_results();
    let link = use_link();
    let look = use_look();
    let entries = match link.results.value().filter(|_| !look.is_in_view()) {
        Some(text) => Entries { text: text.as_str().into(), chosen: None },
        None => saved.entries(&game_key(game)),
    };
    use_follow_up(results_question(entries, game))
}

/// The results once every row is sound.
#[hook]
pub fn use_sound_results(game: &Game) -> Answer<Results> {
    let results = use_results(game)?;
    if results.is_sound() { Ok(results) } else { Err(Missing::Refused(say!(nothing_pooled))) }
}

/// Each group's wins as CSV, or nothing if there are none to pool.
#[hook]
pub fn use_results_for_a_link(game: Option<Game>) -> String {
    let saved = use_saved_results();
    let question = match &game {
        Some(game) => results_question(saved.entries(&game_key(game)), game),
        None => Err(Missing::unasked()),
    };
    let results = use_follow_up(question);
    let (Some(game), Ok(results)) = (game, results) else { return String::new() };
    if !results.is_sound() || results.groups.is_empty() {
        return String::new();
    }
    // The total and the shares can be worked out again, so they are left out.
    let mut sheet = sheet(&game, &results);
    sheet.rows.pop();
    for row in &mut sheet.rows {
        row.truncate(3);
    }
    sheet.csv().trim_start_matches('\u{feff}').replace('\r', "")
}

pub fn group_name(place: usize, group: &Group) -> String {
    if group.name.is_empty() {
        say!(group_numbered, number = (place + 1).to_string())
    } else {
        group.name.clone()
    }
}

/// A row for each group, and one for the total.
pub fn sheet(game: &Game, results: &Results) -> Sheet {
    let row = |name: String, [first, second]: [u64; 2]| {
        let share = words::percent(&ratio(second, (first + second).max(1)));
        vec![name, first.to_string(), second.to_string(), share]
    };
    let groups = results.groups.iter().enumerate();
    let rows = groups.map(|(place, group)| row(group_name(place, group), group.wins));
    let header =
        vec![say!(column_group), game.written(0), game.written(1), say!(column_share_of_second)];
    Sheet::new(header, rows.chain([row(say!(total), results.pooled)]))
}
