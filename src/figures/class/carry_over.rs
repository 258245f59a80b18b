//! Results that were entered for other games. They stay there unless the teacher copies them.

use super::{changing, filed_as, reading};
use crate::ask::{Missing, use_follow_up};
use crate::context::{use_game, use_link, use_saved_results};
use crate::figures::common::{ActionButton, PageLink};
use crate::model::link::{Key, Link};
use crate::model::results::{Change, Entries, Results, labelled_row};
use crate::words::{self, Written, say};
use penney::Game;
use yew::prelude::*;

#[component]
pub fn OtherGames() -> Html {
    let game = use_game();
    let saved = use_saved_results();
    let link = use_link();
    let query = filed_as(&game);
    let others = saved.others(&query);
    let is_empty = saved.entries(&query).text.is_empty() && game.players() == 2;
    html! {
        <>
            if let Some(&latest) = others.first().filter(|_| is_empty) {
                <CopyRows from={latest.to_owned()} />
            }
            if !others.is_empty() {
                <div class="controls">
                    <p class="note">{ say!(results_kept_for) }</p>
                    for other in others.iter().map(|other| Link::parse(other)) {
                        <PageLink class="pill" to={Link::clone(&link).playing(&other)}>{ game_name(&other) }</PageLink>
                    }
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// The query of the game that has them.
    from: String,
}

#[component]
fn CopyRows(Props { from }: &Props) -> Html {
    let game = use_game();
    let entries = use_saved_results().entries(from);
    let source = Link::parse(from);
    let [first, second] = [0, 1].map(|player| game.written(player));
    let theirs = source.patterns();
    let is_reversed = first != second && theirs == [second.clone(), first.clone()];
    // Rows are read as they were meant, and written again with each number beside its pattern.
    let reversed = game.pair(game.pattern(1), game.pattern(0)).ok().filter(|_| is_reversed);
    let read = use_follow_up(
        reversed.ok_or(Missing::unasked()).and_then(|game| reading(entries.clone(), &game)),
    );
    let (offer, copy) = match read {
        Ok(results) if results.is_sound() => {
            (say!(carry_reversed), Some(relabelled(&game, &results)))
        }
        _ if is_reversed => (say!(carry_unsound), None),
        // A pattern that has only changed places must not be given the other's wins.
        _ if theirs.first() == Some(&second)
            || theirs.get(1) == Some(&first) && first != second =>
        {
            return Html::default();
        }
        _ => (
            say!(carry_as_typed, first = words::called(&game, 0), second = words::called(&game, 1)),
            Some(entries),
        ),
    };
    html! {
        <div class="notice">
            <p>{ say!(carry_from, game = game_name(&source)) }{ " " }{ offer }</p>
            <div class="controls">
                <ActionButton label={say!(results_adopt)} action={copy.map(|copy| changing(&game, Change::Replace(copy)))} />
            </div>
        </div>
    }
}

fn relabelled(game: &Game, reversed: &Results) -> Entries {
    let rows = reversed
        .groups
        .iter()
        .map(|group| labelled_row(game, "", &group.name, [group.wins[1], group.wins[0]]) + "\n");
    Entries { text: String::from_iter(rows).into(), chosen: None }
}

fn game_name(game: &Link) -> String {
    let rest = game.clone().without(&[Key::Patterns]).query().replace(['?', '&'], ", ");
    words::shortened(
        &(words::against(game.patterns().iter().map(|text| words::lettered_in(game, text)))
            + rest.trim_end_matches(", ")),
        60,
    )
}
