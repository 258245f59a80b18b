//! Why no pattern is best: rings, the graph of best replies, and the slower favourite.

use super::parts::{controls, div, outcome, table, text};
use super::scene::refuse_unless;
use super::{Drawing, Scene, drawn};
use crate::jobs::Missing;
use crate::layout::{Picture, Pill, arrow, reply_places};
use crate::state::Action;
use crate::words;
use penney::page::approximate;
use penney::{Length, Pattern};
use yew::prelude::*;

/// Names with an arrow from each to the one that beats it.
fn web(names: &[String], beaten_by: &[usize], rings: &[Vec<usize>], pickable: bool) -> Picture {
    let size = (
        11.9 * names.iter().map(|name| name.chars().count()).max().unwrap_or(0) as f64 + 12.0,
        26.0,
    );
    let (places, (width, height)) = reply_places(beaten_by, rings, (size.0 + 14.0, 50.0));
    let (mut picture, pill) =
        (Picture::new(width, height), |node: usize| Pill { at: places[node], size });
    let in_ring = |node| rings.iter().any(|ring| ring.contains(&node));
    for (node, &winner) in beaten_by.iter().enumerate() {
        let bend = if beaten_by[winner] == node { 14.0 } else { 0.0 };
        arrow(
            &mut picture,
            if in_ring(node) { "next" } else { "" },
            &pill(node),
            &pill(winner),
            (bend, 0.0),
            "",
        );
    }
    for (node, name) in names.iter().enumerate() {
        let mut drawn = Picture::default();
        drawn.rounded("", places[node], size, 8.0);
        drawn.text("name", places[node], name);
        let class = [
            "node",
            if in_ring(node) { " ringed" } else { "" },
            if pickable { " pickable" } else { "" },
        ]
        .concat();
        picture.pickable(&class, pickable.then(|| name.clone()), drawn);
    }
    picture
}

fn ring_sentence(names: &[String]) -> String {
    let round: Vec<_> = names.iter().rev().chain(names.last()).map(String::as_str).collect();
    round.join(" beats ")
}

pub fn rings(scene: &Scene) -> Drawing {
    let table = scene.jobs().whole_table(scene.game)?;
    let is_strict = |ring: &Vec<usize>| {
        (3..=16).contains(&ring.len())
            && ring.iter().all(|&row| approximate(&table.best[row].1.edge) > 0.0)
    };
    let ring = table.rings().into_iter().find(is_strict);
    let ring = ring.ok_or(Missing::Refused("At this length, with this coin and these rules, best replies form no short ring in which each beats the last.".into()))?;
    let names: Vec<_> =
        ring.iter().map(|&row| scene.game.coin().spell(&table.patterns[row])).collect();
    let circle = |names: &[String], title: &str| {
        let next: Vec<_> = (0..names.len()).map(|node| (node + 1) % names.len()).collect();
        let picture = web(names, &next, &[(0..names.len()).collect()], false);
        div("", vec![scene.svg(picture, &ring_sentence(names)), text("p", "note", title)])
    };
    let parts = vec![
        circle(&names, "Penney’s game"),
        circle(&["rock", "paper", "scissors"].map(String::from), "The playground game"),
        circle(
            &["C", "B", "A"].map(String::from),
            "Three voters rank ABC, BCA and CAB. Each candidate loses 2 to 1.",
        ),
    ];
    drawn(
        vec![div("beside three", parts)],
        format!("Each arrow points to what beats it: {}.", ring_sentence(&names)),
    )
}

pub fn beats(scene: &Scene) -> Drawing {
    let table = scene.jobs().whole_table(scene.game)?;
    let (rings, spell) = (table.rings(), |pattern: &Pattern| scene.game.coin().spell(pattern));
    // Of a large table only the rings fit.
    let is_whole = table.patterns.len() <= 32;
    let kept = if is_whole { (0..table.patterns.len()).collect() } else { rings.concat() };
    refuse_unless(
        kept.len() <= 64,
        "The limit for drawing best replies is 64 patterns in their rings.",
    )?;
    let place = |row: &usize| kept.iter().position(|kept| kept == row).unwrap_or(0);
    let names: Vec<_> = kept.iter().map(|&row| spell(&table.patterns[row])).collect();
    let best: Vec<_> = kept.iter().map(|&row| place(&table.best[row].0)).collect();
    let rings: Vec<Vec<_>> = rings.iter().map(|ring| ring.iter().map(place).collect()).collect();
    let caption = format!(
        "Each arrow points to the best reply. Following them always ends in a ring, and {}{}",
        if rings.len() == 1 {
            "there is one.".into()
        } else {
            format!("there are {}.", rings.len())
        },
        if is_whole { "" } else { " Only the rings are drawn." }
    );
    drawn(vec![scene.svg(web(&names, &best, &rings, true), &caption)], caption)
}

pub fn paradox(scene: &Scene) -> Drawing {
    let found = scene.jobs().paradox(scene.game)?;
    let game = (*found).as_ref().ok_or(Missing::Refused(
        "With these faces, no short pattern is both slower and the favourite.".into(),
    ))?;
    let (odds, waits) = (scene.jobs().glance(game)?, scene.jobs().waits(game)?);
    let wait = |player: usize| {
        if let Some(Length::Finite(mean)) = &waits[player] {
            mean.clone()
        } else {
            Default::default()
        }
    };
    let bar = |player: usize, share: f64, label: String| {
        let mut bar = Picture::new(110.0, 20.0);
        bar.block(&format!("solid {}", words::colour(player)), (0.0, 3.0), (110.0 * share, 17.0));
        div("share", vec![scene.svg(bar, ""), label.into()])
    };
    let row = |player: usize| -> Vec<Html> {
        let waiting = bar(
            player,
            approximate(&wait(player)) / approximate(&wait(0)),
            words::amount(&wait(player)),
        );
        vec![
            outcome(game, player),
            waiting,
            bar(player, approximate(&odds.wins[player]), scene.chance(&odds.wins[player])),
        ]
    };
    let (slow, quick) = (words::called(game, 0), words::called(game, 1));
    let caption = format!(
        "On its own {slow} takes longer to appear than {quick}, yet in a race it comes first {}.",
        words::how_often(&odds.wins[0])
    );
    let play = controls(vec![
        scene.button("Make it the game", Action::Race(vec![game.spelt(0), game.spelt(1)], false)),
    ]);
    drawn(
        vec![
            table("tally", &["Pattern", "Mean wait alone", "Wins the race"], vec![row(0), row(1)]),
            play,
        ],
        caption,
    )
}
