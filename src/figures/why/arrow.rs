//! How an arrow of the de Bruijn graph is made: a new toss comes in, and the oldest drops out.

use super::toy::{Toy, button, changing, face_label};
use crate::ask::Missing;
use crate::figures::common::{GameProps, ready};
use crate::figures::graph::use_graph;
use crate::layout::{PITCH, Picture, Pill};
use crate::words::{self, say};
use penney::Coin;
use penney::page::{Face, Nodes};
use yew::prelude::*;

#[component]
pub fn MakingAnArrow(GameProps { game }: &GameProps) -> Html {
    // A node's tosses, and then the new one.
    let tosses = use_state(|| [game.pattern(0), &[0][..]].concat());
    let laid_out = use_graph(game, Nodes::LastTosses, true);
    let order = ready!(
        ready!(laid_out).0.order.ok_or_else(|| Missing::Refused(say!(arrow_needs_last_tosses)))
    );
    let coin = game.coin();
    let [from, to] = [&tosses[..order], &tosses[1..]].map(|node| words::run(coin, node));
    let caption = say!(
        arrow_caption,
        from,
        to,
        old = words::run(coin, &tosses[..1]),
        new = words::run(coin, &tosses[order..])
    );
    let toss = |face: Face| {
        let onclick = changing(&tosses, move |tosses| {
            tosses.remove(0);
            tosses.push(face);
        });
        button(face_label(coin.faces(), face), Some(onclick))
    };
    html! { <Toy picture={picture(coin, &tosses)} {caption}>{ toss(0) }{ toss(1) }</Toy> }
}

fn picture(coin: &Coin, tosses: &[Face]) -> Picture {
    let (order, middle) = (tosses.len() - 1, 165.0);
    let at = |place: usize| (middle + PITCH * (place as f64 - order as f64 / 2.0), 42.0);
    let mut picture = Picture::new(2.0 * middle, 124.0);
    picture.round_coins("rule", order, at(0));
    picture.round_coins("outline", order, at(1));
    picture.coins("made", coin.faces(), &tosses[..1], at(0));
    picture.coins("", coin.faces(), &tosses[1..], at(1));
    picture.text("small soft", (at(0).0, 9.0), &say!(arrow_oldest));
    picture.text("small soft", (at(order).0, 9.0), &say!(arrow_newest));
    let size = (11.0 * order as f64 + 22.0, 32.0);
    let [from, to] =
        [-1.0, 1.0].map(|side| Pill { at: (middle + side * (size.0 / 2.0 + 36.0), 102.0), size });
    picture.arrow("next", &from, &to, (0.0, 0.0), &words::run(coin, &tosses[order..]));
    picture.node("", &from, &words::run(coin, &tosses[..order]));
    picture.node("ringed", &to, &words::run(coin, &tosses[1..]));
    picture
}
