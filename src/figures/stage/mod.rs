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

pub use apparatus::{Apparatus, LiveApparatus};
pub use buttons::{RealTossButtons, TossKeys, real_toss_key};
pub use score::{Contender, Score, WinChips};
pub use tape::{LiveTape, Tape};

use super::common::{Frame, GameProps, ready};
use crate::ask::use_odds;
use crate::context::use_look;
use crate::model::{Session, Shared};
use crate::words::{self, say};
use buttons::TossButtons;
use score::{RunningScore, Standings};
use status::Status;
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
            <Tossing with_score=false />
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

#[derive(PartialEq, Properties)]
pub struct TossingProps {
    /// Off where the whole score is beside it.
    #[prop_or(true)]
    pub with_score: bool,
}

#[component]
pub fn Tossing(&TossingProps { with_score }: &TossingProps) -> Html {
    html! {
        <div class="tossing">
            <div class="stage-row">
                <LiveApparatus />
                <div class="read-out">
                    if with_score {
                        <RunningScore />
                    }
                    <Status />
                </div>
            </div>
            <TossButtons />
            <LiveTape />
        </div>
    }
}
