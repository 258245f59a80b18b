//! Best replies as arrows, which always end in a ring.

use crate::ask::questions::TableOf;
use crate::ask::{Missing, use_answer};
use crate::context::use_dispatch;
use crate::figures::common::{Frame, GameProps, ready, unready};
use crate::layout::{Picture, Pill, reply_places};
use crate::model::Action;
use crate::ui::Drawing;
use crate::words::{self, say};
use penney::page::strict_ring;
use yew::prelude::*;

/// Of a larger table only the rings are drawn.
const MOST_IN_FULL: usize = 32;
const MOST_IN_RINGS: usize = 64;

#[component]
pub fn Rings(GameProps { game }: &GameProps) -> Html {
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let names = Vec::from_iter(ready!(strict_ring(&table)).into_iter().map(|row| table.spelt(row)));
    html! {
        <Frame caption={say!(ring_caption, chain = round_the_ring(&names))}>
            <div class="beside three">
                <Ring {names} title={say!(brand)} />
                <Ring names={vec![say!(ring_rock), say!(ring_paper), say!(ring_scissors)]} title={say!(ring_playground)} />
                <Ring names={Vec::from(["C", "B", "A"].map(String::from))} title={say!(ring_voters)} />
            </div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct RingProps {
    /// Each is beaten by the next.
    names: Vec<String>,
    title: AttrValue,
}

#[component]
fn Ring(RingProps { names, title }: &RingProps) -> Html {
    let next = Vec::from_iter((0..names.len()).map(|node| (node + 1) % names.len()));
    let picture = web(names, &next, &[(0..names.len()).collect()], false);
    html! { <div><Drawing {picture} summary={round_the_ring(names)} /><p class="note">{ title }</p></div> }
}

fn round_the_ring(names: &[String]) -> String {
    let round = names.iter().rev().chain(names.last()).cloned();
    round.reduce(|winner, loser| say!(ring_beats, winner, loser)).unwrap_or_default()
}

#[component]
pub fn WhatBeatsWhat(GameProps { game }: &GameProps) -> Html {
    let onpick = use_dispatch().with(|opening| Action::Pick(0, opening));
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let rings = table.rings();
    let is_whole = table.patterns().len() <= MOST_IN_FULL;
    let drawn = if is_whole { (0..table.patterns().len()).collect() } else { rings.concat() };
    if drawn.len() > MOST_IN_RINGS {
        return unready(Missing::Refused(say!(beats_too_large, most = MOST_IN_RINGS)));
    }
    let place = |row: &usize| drawn.iter().position(|drawn| drawn == row).unwrap_or(0);
    let names = Vec::from_iter(drawn.iter().map(|&row| table.spelt(row)));
    let best = Vec::from_iter(drawn.iter().map(|&row| place(&table.rows()[row].best_column())));
    let rings: Vec<Vec<_>> = rings.iter().map(|ring| ring.iter().map(place).collect()).collect();
    let only_rings = (!is_whole).then(|| say!(beats_only_rings));
    let caption =
        words::paragraph([say!(beats_caption, rings = rings.len())].into_iter().chain(only_rings));
    html! {
        <Frame caption={caption.clone()}>
            <Drawing picture={web(&names, &best, &rings, true)} summary={caption} {onpick} />
        </Frame>
    }
}

/// Names with an arrow from each to the one that beats it.
fn web(names: &[String], beaten_by: &[usize], rings: &[Vec<usize>], pickable: bool) -> Picture {
    let longest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let size = (11.9 * longest as f64 + 12.0, 26.0);
    let (places, (width, height)) = reply_places(beaten_by, rings, (size.0 + 14.0, 50.0));
    let pill = |node: usize| Pill { at: places[node], size };
    let in_ring = |node| rings.iter().any(|ring| ring.contains(&node));
    let mut picture = Picture::new(width, height);
    for (node, &winner) in beaten_by.iter().enumerate() {
        let bend = if beaten_by[winner] == node { 14.0 } else { 0.0 };
        picture.arrow(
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
        let class =
            classes!("node", in_ring(node).then_some("ringed"), pickable.then_some("pickable"));
        picture.pickable(&class.to_string(), pickable.then(|| name.clone()), drawn);
    }
    picture
}
