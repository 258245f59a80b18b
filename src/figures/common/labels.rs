//! Players, outcomes and answers within a line of text.

use crate::context::{Placement, use_look, use_names};
use crate::model::AnswerName;
use crate::words;
use penney::{Game, Outcome};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub player: usize,
    pub text: AttrValue,
}

/// Text in a player's colour, after their shape.
#[component]
pub fn Chip(ChipProps { player, text }: &ChipProps) -> Html {
    html! {
        <span class={classes!("chip", words::colour(*player), (text.chars().count() > 8).then_some("long"))}>
            <span aria-hidden="true">{ words::shape(*player) }{ "\u{a0}" }</span>
            <span translate="no">{ text }</span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub game: Game,
    pub outcome: Outcome,
}

#[component]
pub fn OutcomeLabel(OutcomeProps { game, outcome }: &OutcomeProps) -> Html {
    let names = use_names();
    match *outcome {
        Outcome::Win(player) => html! {
            <Chip {player} text={words::named(&names, player, words::briefly(game, player))} />
        },
        _ => words::outcome(game, *outcome).into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct NamedAnswerProps {
    pub name: AnswerName,
    /// For a script. The children are for the eye.
    pub value: AttrValue,
    pub children: Html,
}

#[component]
pub fn NamedAnswer(NamedAnswerProps { name, value, children }: &NamedAnswerProps) -> Html {
    let is_real = use_look().placement != Placement::Preview;
    let (name, value) = is_real.then(|| (name.to_string(), value.clone())).unzip();
    html! { <span data-answer={name} data-value={value} translate="no">{ children.clone() }</span> }
}
