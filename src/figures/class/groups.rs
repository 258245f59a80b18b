//! The groups that have called out so far, large enough for a room to check.

use super::questions::Questions;
use super::results::{group_name, use_class, use_results};
use super::storage::StorageStatus;
use crate::context::use_game;
use crate::figures::common::{Chip, NamedAnswer, OutcomeLabel, placeholder};
use crate::model::AnswerName;
use crate::model::results::{Group, Results, SaveStatus};
use crate::words::{self, grouped, say};
use penney::{Game, Outcome};
use yew::prelude::*;

/// The latest ones.
const MOST_LISTED: usize = 18;

#[component]
pub fn GroupList() -> Html {
    let game = use_game();
    let saved = use_class();
    let keeping = saved.all.get(&saved.key).keeping;
    let results = match use_results(&game) {
        Ok(results) => results,
        Err(missing) => return placeholder(missing),
    };
    let earlier = results.groups.len().saturating_sub(MOST_LISTED);
    let is_saved = matches!(keeping, SaveStatus::Saved | SaveStatus::WithoutHistory);
    let class = classes!("groups", (results.groups.len() > 8).then_some("many"));
    html! {
        <>
            <Questions results={&results} />
            if !is_saved {
                <StorageStatus />
            }
            if results.is_sound() {
                <ul {class}>
                    for (place, group) in results.groups.iter().enumerate().skip(earlier) {
                        { group_item(place, group) }
                    }
                </ul>
                if earlier > 0 {
                    <p class="note">{ say!(groups_earlier, count = earlier) }</p>
                }
                { pooled_wins(&game, &results) }
            }
        </>
    }
}

fn group_item(place: usize, group: &Group) -> Html {
    let name = words::shortened(&group_name(place, group), 60);
    html! {
        <li>
            <span class="name" translate="no">{ name }</span>
            for (player, wins) in group.wins.into_iter().enumerate() {
                <Chip {player} text={grouped(wins)} />
            }
        </li>
    }
}

pub fn pooled_wins(game: &Game, results: &Results) -> Html {
    html! {
        <div class="facts">
            for (player, wins) in results.pooled.into_iter().enumerate() {
                <div class="fact">
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                    <NamedAnswer name={AnswerName::Score(player)} value={wins.to_string()}>
                        <strong>{ grouped(wins) }</strong>
                    </NamedAnswer>
                </div>
            }
        </div>
    }
}
