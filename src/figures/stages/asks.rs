//! The faces that the players ask for.

use super::coin;
use crate::figures::Page;
use crate::figures::parts::{chip, div, text};
use crate::state::Session;
use penney::page::Position;
use yew::prelude::*;

/// The position and the number of turns before the next one, which after an end is a new game's first.
fn next_turn(session: &Session) -> (Position, u64) {
    let going_on = session.tape.last().filter(|toss| toss.outcome.is_none());
    going_on.map_or((Position::default(), 0), |toss| (toss.position, session.length))
}

fn ask(session: &Session, player: usize, counts: bool) -> Html {
    let face = session.game.coin().spell(&[session.game.wanted(&next_turn(session).0, player)]);
    div(if counts { "ask counts" } else { "ask" }, vec![chip(player, &format!("asks for {face}"))])
}

pub fn in_turn(_: &Page, session: &Session) -> Html {
    let turn = (next_turn(session).1 % 2) as usize;
    let whose = text("span", "note", ["Next: your turn", "Next: the hustler’s turn"][turn]);
    div("asks", vec![whose, ask(session, 0, turn == 0), ask(session, 1, turn == 1)])
}

pub fn together(page: &Page, session: &Session) -> Html {
    let wanted = |player| session.game.wanted(&next_turn(session).0, player);
    let agreed = wanted(0) == wanted(1);
    let next = text("span", "note", if agreed { "Next: agreed" } else { "Next: the coin decides" });
    div(
        "pair",
        vec![
            coin::single(page, session),
            div("asks", vec![next, ask(session, 0, agreed), ask(session, 1, agreed)]),
        ],
    )
}
