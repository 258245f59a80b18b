//! Best replies as arrows, which always end in a ring.

use crate::ask::questions::TableOf;
use crate::ask::{Missing, use_answer};
use crate::context::{use_dispatch, use_look};
use crate::figures::common::{Frame, GameProps, ready, unready};
use crate::layout::Web;
use crate::model::Action;
use crate::ui::{Drawing, use_screen};
use crate::words::{self, Written, say};
use yew::prelude::*;

/// Of a larger table only the rings are drawn.
const MOST_IN_A_PICTURE: usize = 32;
const MOST_IN_VIEW: usize = 16;
const MOST_IN_A_FRAME: usize = 9;
const MOST_IN_RINGS: usize = 64;

#[component]
pub fn WhatBeatsWhat(GameProps { game }: &GameProps) -> Html {
    // The name that is clicked is read as if it had been typed.
    let onpick = use_dispatch().with(|opening| Action::Pick(0, opening));
    let (look, screen) = (use_look(), use_screen());
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let rings = table.rings();
    let most = match screen.boundless {
        true => MOST_IN_A_PICTURE,
        false if look.is_in_view() && !screen.narrow => MOST_IN_VIEW,
        false => MOST_IN_A_FRAME,
    };
    let is_whole = table.patterns().len() <= most;
    let drawn = if is_whole { (0..table.patterns().len()).collect() } else { rings.concat() };
    if drawn.len() > MOST_IN_RINGS {
        return unready(Missing::Refused(say!(beats_too_large, most = MOST_IN_RINGS)));
    }
    let place = |row: &usize| drawn.iter().position(|drawn| drawn == row).unwrap_or(0);
    let names = Vec::from_iter(drawn.iter().map(|&row| table.written(row)));
    let best = Vec::from_iter(drawn.iter().map(|&row| place(&table.rows()[row].best_column())));
    let rings: Vec<Vec<_>> = rings.iter().map(|ring| ring.iter().map(place).collect()).collect();
    let only_rings = (!is_whole).then(|| say!(beats_only_rings));
    let caption =
        words::paragraph([say!(beats_caption, rings = rings.len())].into_iter().chain(only_rings));
    let in_ring = |node| rings.iter().any(|ring| ring.contains(&node));
    let picture = Web { names: &names, beaten_by: &best, rings: &rings }.picture(
        &|node| Some(if in_ring(node) { "next" } else { "" }),
        &|node| {
            if in_ring(node) { "pickable ringed" } else { "pickable" }
        },
    );
    html! {
        <Frame caption={caption.clone()}>
            <Drawing {picture} summary={caption} {onpick} />
        </Frame>
    }
}
