//! A coin that is thrown, and lands on the face already decided.

use super::apparatus::StageProps;
use crate::context::use_names;
use crate::figures::common::Chip;
use crate::layout::face_class;
use crate::model::Throw;
use crate::words;
use penney::Toss;
use penney::page::{Draw, Face};
use yew::prelude::*;

/// Discs stacked behind the front face, which together look like a milled edge.
const RIM_LAYERS: usize = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub faces: Vec<char>,
    /// The face of the latest toss, which may still be in the air.
    pub face: Option<Face>,
    /// The face that lay on the table before it, or that lies there now.
    pub lying: Option<Face>,
    pub throw: Option<Throw>,
    pub is_in_the_air: bool,
    /// The coin is thrown again whenever this changes.
    pub tossed: u64,
}

#[component]
pub fn LiveCoin(Props { faces, face, lying, throw, is_in_the_air, tossed }: &Props) -> Html {
    let front = usize::from(face.unwrap_or(0));
    // The way it left the table must not change in the middle of its settling.
    let left_from = *use_memo(*tossed, |_| usize::from(lying.unwrap_or(0)));
    let turns_over = left_from != front;
    let back = if turns_over { left_from } else { (front + 1) % faces.len() };
    let rim = (0..RIM_LAYERS)
        .fold(Html::default(), |under, _| html! { <span class="rim">{ under }</span> });
    let landed = face.filter(|_| !is_in_the_air).map(|_| faces[front].to_string());
    html! {
        <div class="coin-space" aria-hidden="true" translate="no">
            <div key={*tossed} class={classes!("throw", throw.map(<&str>::from), turns_over.then_some("over"))}>
                <div class="coin-shadow" />
                <div class="arc">
                    <div class="coin" data-face={landed}>
                        <span class={classes!("disc", "back", face_class(faces, back))}>{ words::face_mark(faces, back) }</span>
                        { rim }
                        <span class={classes!("disc", "front", face_class(faces, front))}>{ words::face_mark(faces, front) }</span>
                    </div>
                </div>
            </div>
        </div>
    }
}

#[component]
pub fn OneCoin(stage: &StageProps) -> Html {
    html! { <LiveCoin ..showing(stage, |toss| toss.face) /> }
}

/// A coin for each of two players.
#[component]
pub fn Coins(stage: &StageProps) -> Html {
    let names = use_names();
    let own = |player: usize| {
        showing(
            stage,
            |toss| if let Draw::Pair(pair) = toss.draw { Some(pair[player]) } else { None },
        )
    };
    html! {
        <div class="pair">
            for player in 0..2 {
                <div class="own-coin">
                    <LiveCoin ..own(player) />
                    <Chip {player} text={words::shortened(&words::player_name(&names, player, 2), 9)} />
                </div>
            }
        </div>
    }
}

fn showing(stage: &StageProps, face: impl Fn(&Toss) -> Option<Face>) -> Props {
    let StageProps { landed, latest, throw } = stage;
    Props {
        faces: latest.game.coin().faces().into(),
        face: latest.now.tape.last().and_then(&face),
        lying: landed.now.tape.last().and_then(&face),
        throw: *throw,
        is_in_the_air: stage.is_in_the_air(),
        tossed: latest.now.tossed,
    }
}
