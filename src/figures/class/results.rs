//! Reading and changing the results that are saved for the class on show.

use crate::ask::questions::ResultsIn;
use crate::ask::{Answer, Missing, use_follow_up};
use crate::context::{use_game, use_link, use_look, use_saved_results};
use crate::export::Sheet;
use crate::figures::common::between_two;
use crate::model::results::{
    Answers, Change, Entries, Group, LessonNotes, MOST_BYTES, Results, ResultsEdit, SavedResults,
    results_key,
};
use crate::model::{Action, Shared};
use crate::words::{self, Written, say};
use penney::{Game, ratio};
use yew::prelude::*;

/// What is saved for one class in one game.
#[derive(Clone, PartialEq)]
pub struct SavedClass {
    pub key: String,
    pub all: Shared<SavedResults>,
}

impl SavedClass {
    pub fn entries(&self) -> Entries {
        self.all.get(&self.key).history.entries.clone()
    }

    pub fn notes(&self) -> LessonNotes {
        self.all.get(&self.key).notes.clone()
    }

    pub fn change(&self, change: Change) -> Action {
        Action::Results(ResultsEdit { key: self.key.clone(), change })
    }

    pub fn answer(&self, answer: impl FnOnce(Answers) -> Answers) -> Action {
        self.change(Change::Answer(answer(self.entries().answers)))
    }
}

#[hook]
pub fn use_class() -> SavedClass {
    let game = use_game();
    let name = use_link().class.or_default();
    SavedClass { key: results_key(&game, &name), all: use_saved_results() }
}

/// The question that reads these entries, unless they are too long or the game is not for two.
pub fn results_question(entries: Entries, game: &Game) -> Result<ResultsIn, Missing> {
    let count = entries.text.len();
    if count > MOST_BYTES {
        return Err(Missing::Refused(say!(limit_results, most = MOST_BYTES, count)));
    }
    between_two(game).map(|game| ResultsIn { entries, game })
}

/// The class's results, read but not yet checked. An embed on another site cannot see the saved
/// results, and so may carry its own.
#[hook]
pub fn use_results(game: &Game) -> Answer<Results> {
    let class = use_class();
    let link = use_link();
    let look = use_look();
    let carried = link.results.value().filter(|_| !look.is_in_view());
    let entries = carried.map_or_else(|| class.entries(), |text| Entries::of(text));
    use_follow_up(results_question(entries, game))
}

/// The results once nothing in them is in doubt.
#[hook]
pub fn use_sound_results(game: &Game) -> Answer<Results> {
    let results = use_results(game)?;
    if results.is_sound() { Ok(results) } else { Err(Missing::Refused(say!(nothing_pooled))) }
}

/// Each group's wins as CSV, or nothing if there are none to pool.
#[hook]
pub fn use_results_for_a_link(game: Option<Game>) -> String {
    let saved = use_saved_results();
    let class = use_link().class.or_default();
    let question = match &game {
        Some(game) => {
            results_question(saved.get(&results_key(game, &class)).history.entries.clone(), game)
        }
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
    for (row, group) in sheet.rows.iter_mut().zip(&results.groups) {
        row.truncate(3);
        // Only its tosses say that a group stopped in mid-game, which changes the chance.
        if group.chance.is_some() && group.tosses.len() >= 3 {
            row.splice(1.., [game.coin().spell(&group.tosses).into()]);
        }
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

/// Whether the class has pooled any games.
#[hook]
pub fn use_has_games() -> bool {
    let game = use_game();
    use_sound_results(&game).is_ok_and(|results| results.pooled != [0, 0])
}
