//! This class's results in other games. They stay there unless the teacher copies them.

use super::results::{results_question, use_class};
use crate::ask::{Missing, use_follow_up};
use crate::context::{use_game, use_link};
use crate::figures::common::{ActionButton, PageLink};
use crate::model::link::{Key, Link, Setup};
use crate::model::results::{Change, Entries, Results, labelled_row};
use crate::words::{self, Written, say};
use penney::Game;
use yew::prelude::*;

#[component]
pub fn OtherGames() -> Html {
    let game = use_game();
    let class = use_class();
    let link = use_link();
    let name = link.class.or_default();
    let is_other = |key: &&str| {
        *key != class.key
            && Link::parse(key).class.or_default() == name
            && !class.all.get(key).history.entries.text.is_empty()
    };
    let others: Vec<&str> = class.all.keys().into_iter().filter(is_other).collect();
    let is_empty = class.entries().text.is_empty() && game.players() == 2;
    let link_to = |other: &str| {
        let other = Link::parse(other);
        let to = Link::clone(&link).playing(&other);
        html! { <PageLink class="pill" {to}>{ game_name(&other) }</PageLink> }
    };
    html! {
        <>
            if let Some(&latest) = others.first().filter(|_| is_empty) {
                <CopyRows from={latest.to_owned()} />
            }
            if !others.is_empty() {
                <div class="controls">
                    <p class="note">{ say!(results_kept_for) }</p>
                    for other in &others {
                        { link_to(other) }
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
    let class = use_class();
    let entries = class.all.get(from).history.entries.clone();
    let source = Link::parse(from);
    let [first, second] = [0, 1].map(|player| game.spelt(player));
    let theirs = Setup::read(&source).map(|setup| setup.game.all_spelt()).unwrap_or_default();
    let is_reversed = first != second && theirs == [second.clone(), first.clone()];
    // Rows are read as they were meant, and written again with each number beside its pattern.
    let reversed = game.pair(game.pattern(1), game.pattern(0)).ok().filter(|_| is_reversed);
    let reversed = reversed.ok_or(Missing::unasked());
    let results = use_follow_up(reversed.and_then(|game| results_question(entries.clone(), &game)));
    let has_changed_places =
        theirs.first() == Some(&second) || (theirs.get(1) == Some(&first) && first != second);

    let (offer, copy) = if let Ok(results) = results
        && results.is_sound()
    {
        (say!(carry_reversed), Some(relabelled(&game, &results)))
    } else if is_reversed {
        (say!(carry_unsound), None)
    } else if has_changed_places {
        // Copied as typed, the rows would give that pattern the other's wins.
        return Html::default();
    } else {
        let [first, second] = [0, 1].map(|player| words::called(&game, player));
        (say!(carry_as_typed, first, second), Some(entries))
    };
    let action = copy.map(|copy| class.change(Change::Replace(copy)));
    html! {
        <div class="notice">
            <p>{ say!(carry_from, game = game_name(&source)) }{ " " }{ offer }</p>
            <div class="controls">
                <ActionButton label={say!(results_adopt)} {action} />
            </div>
        </div>
    }
}

fn relabelled(game: &Game, reversed: &Results) -> Entries {
    let patterns = [0, 1].map(|player| game.written(player));
    let text: String = reversed
        .groups
        .iter()
        .map(|group| {
            labelled_row("", &group.name, &patterns, [group.wins[1], group.wins[0]]) + "\n"
        })
        .collect();
    Entries::of(&text)
}

/// The patterns, and then the rest of the link.
fn game_name(game: &Link) -> String {
    let matchup =
        words::against(game.players().texts().iter().map(|text| words::lettered_in(game, text)));
    let rest = game.clone().without(&[Key::Patterns, Key::Class]).query().replace(['?', '&'], ", ");
    words::shortened(&(matchup + rest.trim_end_matches(", ")), 60)
}
