//! Choosing patterns, by turning coins over or by typing.

use super::Page;
use super::parts::{chip, controls, div, literal, only_if, text};
use super::svg::face_class;
use crate::link::{self, Setup, View};
use crate::state::Action;
use crate::words;
use penney::Game;
use yew::prelude::*;

/// Longer patterns are typed.
const MOST_COINS: usize = 6;

/// With `coins` it is the picker for a game at hand; without, a list of fields that can grow.
pub fn picker(page: &Page, coins: bool) -> Html {
    let state = &page.state;
    let (mut patterns, replies) = (state.fields.clone(), state.link.wants_reply());
    let found = state.session.as_ref().filter(|_| state.setup.is_ok());
    patterns.extend(
        replies.then(|| {
            found.map_or(String::new(), |found| found.game.spelt(found.game.players() - 1))
        }),
    );
    // When two patterns clash the coins must stay, to be turned back.
    let opening = || state.link.clone().between(&state.fields[..1], true).without(&["tosses"]);
    let setup = state
        .setup
        .clone()
        .ok()
        .or_else(|| Setup::read(&opening(), &Default::default()).ok().map(Into::into));
    let game = setup.as_ref().map(|setup| &setup.game).filter(|_| coins && patterns.len() <= 4);

    let row = |(player, pattern): (usize, &String)| {
        let name = match (state.display.view, patterns.len()) {
            // There the reader is the one who replies.
            (View::Hustle, 2) => ["Opening", "Reply"][player].into(),
            (_, players) => words::player_name(player, if coins { players } else { usize::MAX }),
        };
        let is_reply = replies && player + 1 == patterns.len();
        let extra = match player {
            _ if is_reply && pattern.is_empty() => text("span", "note", "best reply"),
            _ if is_reply => page.answer("reply", pattern.clone(), reply_label(page, pattern)),
            0 if coins => game
                .filter(|game| game.pattern(0).len() <= MOST_COINS)
                .map(|game| length_buttons(page, game))
                .unwrap_or_default(),
            1 if coins && patterns.len() == 2 => page.styled_button(
                "quiet",
                "Best reply",
                None,
                Some(Action::Race(state.fields[..1].to_vec(), true)),
            ),
            _ => only_if(!coins && state.fields.len() > 1, remove_button(page, player, &name)),
        };
        // Yew pairs children from the back, so their number must not change while the field has focus.
        let coins = game.and_then(|game| coin_buttons(page, game, player, &name, pattern));
        let oninput = page.on_input(Box::new(move |text| Action::Type(player, text)));
        html! {
            <div key={player} class={format!("player {}", words::colour(player))}>
                <label>
                    { chip(player, &name) }
                    <input type="text" class={(pattern.len() > MOST_COINS).then_some("long")} aria-label={format!("{name}: pattern")} value={pattern.clone()} {oninput}
                        autocomplete="off" autocapitalize="characters" spellcheck="false" />
                </label>
                { extra }
                { coins.unwrap_or_default() }
            </div>
        }
    };
    let rows = patterns.iter().enumerate().map(row).collect::<Html>();
    div(
        if coins { "picker" } else { "picker fields" },
        vec![rows, only_if(!coins, player_buttons(page))],
    )
}

fn reply_label(page: &Page, pattern: &str) -> Html {
    let label = text("span", "note", if page.is_hidden() { "my reply" } else { "best reply" });
    super::parts::group(vec![label, literal("unseen", &format!(" {pattern}"))])
}

fn coin_buttons(page: &Page, game: &Game, player: usize, name: &str, text: &str) -> Option<Html> {
    let faces = game.coin().faces();
    let pattern = game
        .coin()
        .pattern(&link::spell(text, faces).ok()?)
        .ok()
        .filter(|pattern| pattern.len() <= MOST_COINS)?;
    let coin = |(place, &face): (usize, &u8)| {
        let label =
            format!("{name}, place {}: {}", place + 1, words::face_name(faces, face.into()));
        let onclick = page.on_click(Action::Pick(player, link::turned(game, &pattern, place)));
        html! {
            <button key={place} type="button" aria-label={label} {onclick}>
                <span key={face} class={format!("disc {}", face_class(faces, face.into()))} translate="no">
                    { faces[face as usize].to_string() }
                </span>
            </button>
        }
    };
    Some(div("coins", pattern.iter().enumerate().map(coin).collect()))
}

fn length_buttons(page: &Page, game: &Game) -> Html {
    let length = game.pattern(0).len();
    let resize = |length| {
        let pattern = (2..=MOST_COINS).contains(&length).then(|| link::resized(game, length));
        pattern.flatten().map(|pattern| Action::Pick(0, pattern))
    };
    controls(vec![
        text("span", "note", "length"),
        page.styled_button("round", "−", Some("Shorter"), resize(length - 1)),
        page.styled_button("round", "+", Some("Longer"), resize(length + 1)),
    ])
}

fn remove_button(page: &Page, player: usize, name: &str) -> Html {
    let mut rest = page.state.fields.clone();
    rest.remove(player);
    let action = Action::Race(rest, page.state.link.wants_reply());
    page.styled_button("round", "×", Some(&format!("Remove {name}")), Some(action))
}

fn player_buttons(page: &Page) -> Html {
    let (fields, replies) = (&page.state.fields, page.state.link.wants_reply());
    let most = page.state.link.rule_set().map_or(0, |set| set.players[1]);
    let has_room = fields.len() + usize::from(replies) < most;
    let unused = page.state.setup.as_ref().ok().and_then(|setup| {
        let (game, length) = (&setup.game, setup.game.pattern(0).len());
        let mut all = (1..=length.min(5))
            .rev()
            .chain(length + 1..=5)
            .filter_map(|length| game.all_patterns(length, 1300))
            .flatten();
        all.find(|pattern| game.joined_by(pattern.clone()).is_ok())
            .map(|pattern| game.coin().spell(&pattern))
    });
    let added = Action::Race([fields.clone(), vec![unused.unwrap_or_default()]].concat(), replies);
    let kept = if replies || has_room {
        fields.clone()
    } else {
        fields[..(fields.len() - 1).max(1)].to_vec()
    };
    controls(vec![
        page.styled_button("", "Add a player", None, has_room.then_some(added)),
        page.toggle("Add the best reply", replies, Action::Race(kept, !replies)),
    ])
}
