use super::hustle::other_replies;
use super::{Props, options};
use crate::figures::parts::{div, folded, note, only_if, paragraph, text};
use crate::figures::{self, Scene};
use crate::words;
use yew::prelude::*;

pub fn draw(props: &Props) -> Html {
    let page = props.page;
    let (headline, rule) =
        props.scene.map_or(("Penney’s game".into(), "Two patterns race.".into()), heading);
    let options = folded("Options", [vec![figures::play_options(page)], options(page)].concat());
    let game = vec![
        figures::picker(page, true),
        props.instead.clone(),
        props.with_scene(|scene| vec![scene.figure("coin")]),
        options,
    ];
    let parts = vec![
        div("heading", vec![text("h1", "", &headline), paragraph(&rule)]),
        div("game", game),
        div("walk", vec![props.with_scene(walk)]),
        div("odds", vec![props.with_scene(odds)]),
    ];
    figures::with_toss_keys(page, "play", true, parts)
}

fn heading(scene: &Scene) -> (String, String) {
    let (game, set) = (scene.game, scene.game.set());
    let length =
        ["one toss", "two tosses", "three tosses", "four tosses", "five tosses", "six tosses"]
            .get(game.pattern(0).len() - 1);
    let headline = match (length, words::favourite(&scene.odds)) {
        _ if !set.is_plain_race => set.title.into(),
        _ if game.players() == 1 => format!("Waiting for {}", scene.called(0)),
        _ if game.players() > 2 || scene.is_hidden() => words::matchup(game),
        (Some(length), Some(1)) => format!("Pick any {length}. I’ll probably beat you."),
        (Some(length), _) if scene.setup.wants_reply => {
            format!("Pick any {length}. This time I have no edge.")
        }
        _ => words::matchup(game),
    };
    (headline, format!("{}{}", set.rule, words::conditions(game)))
}

fn walk(scene: &Scene) -> Vec<Html> {
    let set = scene.game.set();
    let graph = if set.has_chain { scene.figure("graph") } else { Html::default() };
    let story =
        div("notice", vec![paragraph(set.surprise), other_replies(scene), note(set.credit)]);
    vec![scene.figure("score"), graph, only_if(!set.is_plain_race && !scene.is_hidden(), story)]
}

/// The table if it fits beside the game, and otherwise the replies in order.
fn odds(scene: &Scene) -> Vec<Html> {
    let fits = |most| scene.game.all_patterns(scene.game.pattern(0).len(), most).is_some();
    if fits(9) || scene.is_hidden() {
        return vec![scene.figure("table")];
    }
    let whole = fits(16).then(|| folded("Every pair", vec![scene.figure("table")]));
    vec![scene.figure("replies"), whole.unwrap_or_default()]
}
