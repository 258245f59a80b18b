//! The pieces that the essay is made of.

use crate::context::use_game;
use crate::figures::{Figure, FoldedWorking};
use crate::model::FigureName;
use crate::ui::{Literal, Section, Sentence};
use crate::words;
use penney::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProseProps {
    /// Its slots are the players' patterns.
    pub text: AttrValue,
}

#[component]
pub fn Prose(ProseProps { text }: &ProseProps) -> Html {
    let game = use_game();
    let pattern = |player: usize| words::called(&game, player.min(game.players() - 1));
    html! {
        <p>
            <Sentence {text}>
                <Literal text={pattern(0)} />
                <Literal text={pattern(1)} />
            </Sentence>
        </p>
    }
}

/// A paragraph, and the figure that it introduces.
pub fn passage(name: FigureName, text: String) -> Html {
    html! {
        <div class="passage">
            <Prose {text} />
            <Figure {name} />
        </div>
    }
}

/// The passage for the equations, which also has their whole working folded away.
pub fn equations(game: &Game, text: String) -> Html {
    html! {
        <div class="passage">
            <Prose {text} />
            <Figure name={FigureName::Equations} />
            <FoldedWorking game={game.clone()} />
        </div>
    }
}

pub fn aside(question: String, answer: String) -> Html {
    html! {
        <aside>
            <h3>{ question }</h3>
            <p>{ answer }</p>
        </aside>
    }
}

/// Passages under a heading.
pub fn part(label: String, passages: Vec<Html>) -> Html {
    html! { <Section {label}>{ passages }</Section> }
}
