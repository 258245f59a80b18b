//! What most views have in common.

use crate::context::use_look;
use crate::figures::WithGame;
use crate::words;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// They stay on the page while the link is at fault, so that someone typing keeps their place.
    pub fields: Html,
    pub children: Html,
}

/// The view's question, its fields, and then its figures.
#[component]
pub fn Article(Props { fields, children }: &Props) -> Html {
    let view = use_look().view;
    html! {
        <div class={classes!("article", view.name())}>
            <div class="article-top">
                <h1>{ words::view_question(view) }</h1>
                { fields.clone() }
            </div>
            <WithGame optional={!view.needs_game()}>{ children.clone() }</WithGame>
        </div>
    }
}
