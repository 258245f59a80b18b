use super::{Props, section, titled};
use crate::figures::Scene;
use crate::figures::parts::{controls, div, group, note, only_if};
use crate::link::{Link, Setup};
use crate::state::{Action, Request};
use crate::words;
use penney::page::listed;
use yew::prelude::*;

pub fn draw(props: &Props) -> Html {
    let page = props.page;
    let terms = controls(vec![
        page.field("Stake (risk : win)", "stake", "1:1"),
        page.field("Best of", "match", "5"),
        page.field("Risk to stay under", "risk", "5%"),
        page.field("Games in an evening", "evening", "20"),
    ]);
    props.article([props.game_fields(), vec![terms]].concat(), |scene| {
        let print = controls(vec![scene.button("Print the card", Action::Ask(Request::Print))]);
        vec![
            div(
                "beside",
                vec![
                    section("The bet", vec![scene.figure("bet"), other_replies(scene)]),
                    titled(scene, "match"),
                ],
            ),
            titled(scene, "openings"),
            div(
                "beside",
                vec![
                    titled(scene, "drill"),
                    section("Crib card", vec![div("printed", vec![scene.figure("crib")]), print]),
                ],
            ),
            note("Play for points. The best part of the bet is explaining it afterwards."),
        ]
    })
}

/// Where another setting of the rules calls for another reply, as scoring by cards does.
pub fn other_replies(scene: &Scene) -> Html {
    let opening = Link::of(scene.game).with("patterns", &scene.game.spelt(0)).with("reply", "best");
    let reply = |link: &Link| {
        Some(scene.jobs().game(&Setup::read(link, &Default::default()).ok()?).ok()?.spelt(1))
    };
    let (keys, mut notes) = (scene.game.set().keys.iter().zip(scene.game.settings()), Vec::new());
    for (key, setting) in keys {
        let Some(ours) = words::choice_label(key, setting) else { continue };
        let Some(here) = reply(&opening) else { continue };
        let other = |(value, label): &(&str, &str)| {
            let there = reply(&opening.clone().with(key.name, value))?;
            (there != here).then(|| format!("{there} for “{label}”"))
        };
        let others: Vec<_> = key.choices.iter().filter_map(other).collect();
        if !others.is_empty() {
            let (opening, others) = (scene.called(0), listed(&others, "and"));
            notes.push(note(&format!(
                "Against {opening} the best reply is {here} for “{ours}”, but {others}."
            )));
        }
    }
    only_if(!scene.is_hidden(), group(notes))
}
