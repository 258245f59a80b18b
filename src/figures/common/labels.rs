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
    let is_long = text.chars().count() > 8;
    html! {
        <span class={classes!("chip", words::colour(*player), is_long.then_some("long"))}>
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
        Outcome::Win(player) => {
            let text = words::named(&names, player, words::briefly(game, player));
            html! { <Chip {player} {text} /> }
        }
        Outcome::Tie | Outcome::NoWinner => words::outcome(game, *outcome).into(),
    }
}

#[derive(PartialEq, Properties)]
pub struct NamedAnswerProps {
    pub name: AnswerName,
    /// What a script reads. The children are what the reader sees.
    pub value: AttrValue,
    pub children: Html,
}

#[component]
pub fn NamedAnswer(NamedAnswerProps { name, value, children }: &NamedAnswerProps) -> Html {
    let is_preview = use_look().placement == Placement::Preview;
    let name = (!is_preview).then(|| name.to_string());
    let value = (!is_preview).then(|| value.clone());
    html! {
        <span data-answer={name} data-value={value} translate="no">
            { children.clone() }
        </span>
    }
}
