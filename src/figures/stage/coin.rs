//! A coin that tumbles and lands on the face already decided.

use super::SessionProps;
use crate::figures::common::Chip;
use crate::layout::face_class;
use crate::model::Session;
use crate::words;
use penney::Toss;
use penney::page::{Draw, Face};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub faces: Vec<char>,
    /// The face of the last toss, and of the one before.
    pub landed: Option<Face>,
    pub before: Option<Face>,
    /// The coin tumbles whenever this changes.
    pub tossed: u64,
}

#[component]
pub fn LiveCoin(Props { faces, landed, before, tossed }: &Props) -> Html {
    let front = usize::from(landed.unwrap_or(0));
    let back = before.map(usize::from).filter(|&before| before != front);
    let back = back.unwrap_or((front + 1) % faces.len());
    // It leaves from the face it was showing, so it turns an even or an odd number of times.
    let class = match landed {
        None => "coin",
        Some(_) if before == landed => "coin tumbling",
        Some(_) => "coin tumbling over",
    };
    html! {
        <div class="coin-space" aria-hidden="true" translate="no">
            <div key={*tossed} {class} data-face={landed.map(|_| faces[front].to_string())}>
                <span class={classes!("disc", "back", face_class(faces, back))}>{ faces[back] }</span>
                <span class={classes!("disc", "front", face_class(faces, front))}>{ faces[front] }</span>
            </div>
        </div>
    }
}

#[component]
pub fn OneCoin(SessionProps { session }: &SessionProps) -> Html {
    html! { <LiveCoin ..showing(session, |toss| toss.face) /> }
}

/// A coin for each of two players.
#[component]
pub fn Coins(SessionProps { session }: &SessionProps) -> Html {
    let own = |player: usize| {
        showing(
            session,
            |toss| if let Draw::Pair(pair) = toss.draw { Some(pair[player]) } else { None },
        )
    };
    html! {
        <div class="pair">
            for player in 0..2 {
                <div class="own-coin">
                    <LiveCoin ..own(player) />
                    <Chip {player} text={words::player_name(player, 2)} />
                </div>
            }
        </div>
    }
}

fn showing(session: &Session, face: impl Fn(&Toss) -> Option<Face>) -> Props {
    let mut latest = session.now.tape.iter().rev().map(face);
    Props {
        faces: session.game.coin().faces().into(),
        landed: latest.next().flatten(),
        before: latest.next().flatten(),
        tossed: session.now.tossed,
    }
}
