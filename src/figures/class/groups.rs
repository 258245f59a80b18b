//! The groups that have called out so far, large enough for a room to check.

use super::keeping::WhereKept;
use super::understood::Concerns;
use super::{filed_as, group_name, use_results};
use crate::context::{use_game, use_saved_results};
use crate::figures::common::{Chip, NamedAnswer, OutcomeLabel, unready};
use crate::model::AnswerName;
use crate::model::results::{Keeping, Results};
use crate::words::{self, grouped, say};
use penney::{Game, Outcome};
use yew::prelude::*;

/// The latest ones.
const MOST_LISTED: usize = 18;

#[component]
pub fn GroupList() -> Html {
    let game = use_game();
    let keeping = use_saved_results().keeping(&filed_as(&game));
    let results = match use_results(&game) {
        Ok(results) => results,
        Err(missing) => return unready(missing),
    };
    let earlier = results.groups.len().saturating_sub(MOST_LISTED);
    html! {
        <>
            <Concerns results={&results} />
            if !matches!(keeping, Keeping::Saved | Keeping::WithoutHistory) {
                <WhereKept />
            }
            if results.is_sound() {
                <ul class={classes!("groups", (results.groups.len() > 8).then_some("many"))}>
                    for (place, group) in results.groups.iter().enumerate().skip(earlier) {
                        <li>
                            <span class="name" translate="no">{ words::shortened(&group_name(place, group), 60) }</span>
                            for player in 0..2 {
                                <Chip {player} text={grouped(group.wins[player])} />
                            }
                        </li>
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
