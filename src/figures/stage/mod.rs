//! The game itself: what is tossed, the buttons that toss it, the tape and the score.

mod apparatus;
mod asks;
mod buttons;
mod cards;
mod coin;
mod numbers;
mod score;
mod status;
mod tape;
mod wheel;

pub use apparatus::Apparatus;
pub use buttons::{RealTossButtons, TossButtons, TossKeys, real_toss_key};
pub use score::Score;
pub use status::Status;
pub use tape::{LiveTape, Tape};

use super::common::{Frame, GameProps, ready};
use crate::ask::use_odds;
use crate::context::{use_look, use_session};
use crate::model::{Session, Shared};
use crate::words::{self, say};
use score::Standings;
use yew::prelude::*;

/// The props of a part that changes with every toss.
#[derive(PartialEq, Properties)]
pub struct SessionProps {
    pub session: Shared<Session>,
}

#[component]
pub fn WholeGame(GameProps { game }: &GameProps) -> Html {
    let hidden = use_look().hidden;
    let odds = use_odds(game);
    let odds = ready!(odds).so_far;
    html! {
        <Frame caption={score::caption(game, &odds, hidden)}>
            <div class="tossing"><Tossing /></div>
            <div class="scoring"><Standings {odds} /></div>
        </Frame>
    }
}

#[component]
pub fn CoinAndTape(GameProps { game }: &GameProps) -> Html {
    let caption =
        say!(coin_caption, matchup = words::matchup(game), unit = words::unit(game.rules()));
    html! { <Frame {caption}><Tossing /></Frame> }
}

#[component]
fn Tossing() -> Html {
    let session = use_session();
    html! {
        <>
            <div class="stage-row"><Apparatus {session} /><Status /></div>
            <TossButtons />
            <LiveTape />
        </>
    }
}
