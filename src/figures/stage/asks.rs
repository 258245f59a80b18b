//! The faces that the players ask for.

use super::SessionProps;
use super::coin::OneCoin;
use crate::figures::common::Chip;
use crate::model::Session;
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn AsksInTurn(SessionProps { session }: &SessionProps) -> Html {
    let is_yours = session.now.has_just_ended() || session.now.length.is_multiple_of(2);
    let next = if is_yours { say!(next_your_turn) } else { say!(next_hustlers_turn) };
    html! { <Asks {next} faces={wanted(session)} counts={[is_yours, !is_yours]} /> }
}

#[component]
pub fn AsksTogether(SessionProps { session }: &SessionProps) -> Html {
    let faces = wanted(session);
    let agreed = faces[0] == faces[1];
    let next = if agreed { say!(next_agreed) } else { say!(next_coin_decides) };
    html! { <div class="pair"><OneCoin {session} /><Asks {next} {faces} counts={[agreed; 2]} /></div> }
}

/// What each player wants next, which after an end is a new game's first turn.
fn wanted(session: &Session) -> [char; 2] {
    let going_on = session.now.tape.last().filter(|toss| toss.outcome.is_none());
    let position = going_on.map(|toss| toss.position).unwrap_or_default();
    let game = &session.game;
    [0, 1].map(|player| game.coin().faces()[usize::from(game.wanted(&position, player))])
}

#[derive(PartialEq, Properties)]
struct AsksProps {
    next: AttrValue,
    faces: [char; 2],
    /// Whose wish is granted.
    counts: [bool; 2],
}

#[component]
fn Asks(AsksProps { next, faces, counts }: &AsksProps) -> Html {
    html! {
        <div class="asks">
            <span class="note">{ next }</span>
            for player in 0..2 {
                <div class={classes!("ask", counts[player].then_some("counts"))}>
                    <Chip {player} text={say!(asks_for, face = faces[player])} />
                </div>
            }
        </div>
    }
}
