//! A coin that tumbles and lands on the face already decided.

use crate::figures::Page;
use crate::figures::parts::{chip, div, literal};
use crate::figures::svg::face_class;
use crate::state::Session;
use penney::Toss;
use penney::page::Draw;
use yew::prelude::*;

pub fn single(_: &Page, session: &Session) -> Html {
    coin(session, &|toss| toss.face)
}

pub fn pair(_: &Page, session: &Session) -> Html {
    let own = |player: usize| {
        let face =
            |toss: &Toss| if let Draw::Pair(pair) = toss.draw { Some(pair[player]) } else { None };
        div(
            "own-coin",
            vec![coin(session, &face), chip(player, &crate::words::player_name(player, 2))],
        )
    };
    div("pair", vec![own(0), own(1)])
}

pub fn coin(session: &Session, face: &dyn Fn(&Toss) -> Option<u8>) -> Html {
    let faces = session.game.coin().faces();
    let mut last = session.tape.iter().rev().map(|toss| face(toss).map(usize::from));
    let (landed, before) = (last.next().flatten(), last.next().flatten());
    let front = landed.unwrap_or(0);
    let back = before.filter(|&before| before != front).unwrap_or((front + 1) % faces.len());
    // It leaves from the face it was showing, so it turns an even or an odd number of times.
    let class = match landed {
        None => "coin",
        Some(_) if before == landed => "coin tumbling",
        Some(_) => "coin tumbling over",
    };
    let side = |side: &str, face: usize| {
        literal(&format!("disc {side} {}", face_class(faces, face)), &faces[face].to_string())
    };
    html! {
        <div class="coin-space" aria-hidden="true">
            <div key={session.tossed} {class} data-face={landed.map(|face| faces[face].to_string())}>
                { side("back", back) }
                { side("front", front) }
            </div>
        </div>
    }
}
