//! The faces that the players ask for.

use super::props::SessionProps;
use crate::context::use_names;
use crate::figures::common::Chip;
use crate::model::Session;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub fn AsksInTurn(SessionProps { session }: &SessionProps) -> Html {
    let is_yours = session.now.has_just_ended() || session.now.length.is_multiple_of(2);
    let next = match words::own_name(&use_names(), usize::from(!is_yours)) {
        Some(name) => say!(next_named_turn, name),
        None if is_yours => say!(next_your_turn),
        None => say!(next_hustlers_turn),
    };
    let faces = wanted(session);
    html! { <Asks {next} {faces} granted={[is_yours, !is_yours]} /> }
}

#[component]
pub fn AsksTogether(SessionProps { session }: &SessionProps) -> Html {
    let faces = wanted(session);
    let agreed = faces[0] == faces[1];
    let next = if agreed { say!(next_agreed) } else { say!(next_coin_decides) };
    html! { <Asks {next} {faces} granted={[agreed; 2]} /> }
}

fn wanted(session: &Session) -> [String; 2] {
    [0, 1].map(|player| words::run(session.game.coin(), &[session.wanted(player)]))
}

#[derive(PartialEq, Properties)]
struct AsksProps {
    /// Who or what decides the next toss.
    next: AttrValue,
    faces: [String; 2],
    /// For each player, whether the next toss will be the face that they ask for.
    granted: [bool; 2],
}

#[component]
fn Asks(AsksProps { next, faces, granted }: &AsksProps) -> Html {
    let ask = |player: usize| {
        let class = classes!("ask", granted[player].then_some("counts"));
        let text = say!(asks_for, face = faces[player]);
        html! {
            <div {class}>
                <Chip {player} {text} />
            </div>
        }
    };
    html! {
        <div class="asks">
            <span class="note">{ next }</span>
            { ask(0) }
            { ask(1) }
        </div>
    }
}
