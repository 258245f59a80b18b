//! The controls that stay off the first screen.

use super::Page;
use super::parts::{controls, group, note, only_if};
use super::play::real_toss_buttons;
use crate::state::{Action, SPEEDS};
use penney::page::{RULE_SETS, RuleSet, approximate};
use yew::prelude::*;

/// The rules with their own keys, and the toss limit.
pub fn game_options(page: &Page) -> Html {
    let (link, game) =
        (page.state.link.clone(), page.state.setup.as_ref().ok().map(|setup| setup.game.clone()));
    let set = link.rule_set().unwrap_or(RULE_SETS[0]);
    let change = move |name: String| {
        Action::Open(link.clone().under(RuleSet::named(&name).unwrap_or(set), game.as_ref()))
    };
    let mut fields = vec![page.select(
        "Rules",
        set.name,
        &RULE_SETS.map(|set| (set.name, set.title)),
        Box::new(change),
    )];
    fields.extend(set.keys.iter().map(|key| match key.choices {
        [] => page.field(key.label, key.name, key.default),
        choices => page.choice(key.label, key.name, key.default, choices),
    }));
    let limit = set.default_limit.map_or("none".into(), |limit| limit.to_string());
    fields.push(page.field(
        &format!("Limit in {}", crate::words::plural(set.step)),
        "limit",
        &limit,
    ));
    controls(fields)
}

/// The faces and their chances, as far as the rules have a use for them.
pub fn coin_options(page: &Page) -> Html {
    let (link, game) =
        (page.state.link.clone(), page.state.setup.as_ref().ok().map(|setup| setup.game.clone()));
    let set = link.rule_set().unwrap_or(RULE_SETS[0]);
    let faces = String::from_iter(link.faces(set));
    let kinds = [
        ("HT", "a coin"),
        ("123456", "a die"),
        ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "letters"),
        ("ABC", "your own faces"),
    ];
    let kind = if kinds.iter().any(|kind| kind.0 == faces) { &faces } else { "ABC" };
    let percent = game
        .as_ref()
        .map_or(50, |game| (approximate(&game.coin().chance(0)) * 100.0).round() as usize);
    let is_weighted = faces.chars().count() != 2 || link.raw("weights").is_some();
    let change = move |faces: String| Action::Open(link.clone().with_faces(&faces, game.as_ref()));
    let first = faces.chars().next().unwrap_or('H');
    let slide = Box::new(|percent: String| Action::Set("p", percent + "%"));
    let chances = match is_weighted {
        true => page.field("Weights", "weights", "equal"),
        false => group(vec![
            page.field(&format!("Chance of {first}"), "p", "1/2"),
            page.slider("Bend the coin", [0, percent, 100], slide),
        ]),
    };
    let fields = vec![
        page.select("Played with", kind, &kinds, Box::new(change)),
        page.field("Faces", "faces", &faces),
        only_if(set.has_coin, chances),
    ];
    only_if(set.any_faces, controls(fields))
}

/// Autoplay, real tosses and the seed.
pub fn play_options(page: &Page) -> Html {
    let state = &page.state;
    let seed = state.session.as_ref().map_or(String::new(), |session| session.seed.to_string());
    let speed =
        |name: String| Action::Speed(SPEEDS.iter().position(|speed| speed.0 == name).unwrap_or(0));
    let real = state
        .session
        .as_ref()
        .map(|session| real_toss_buttons(page, &session.game))
        .unwrap_or_default();
    group(vec![
        controls(vec![
            page.styled_button(
                "",
                if state.autoplay { "Pause" } else { "Autoplay" },
                None,
                Some(Action::Autoplay(!state.autoplay)),
            ),
            page.select(
                "Speed",
                SPEEDS[state.speed].0,
                &SPEEDS.map(|speed| (speed.0, speed.0)),
                Box::new(speed),
            ),
        ]),
        controls(vec![real, page.button("Undo", Action::Undo)]),
        controls(vec![
            page.field("Seed", "seed", &seed),
            page.button("Replay", Action::Replay),
            page.button("New seed", Action::Restart),
        ]),
        note(&format!(
            "Seed {seed} fixed every result before you chose. Replay runs it again from the start."
        )),
    ])
}
