//! The opening: the reader picks, the hustler answers, and they play a match with no odds in sight.

mod choosing;
mod ending;
mod playing;

use crate::context::{use_animation, use_link, use_look, use_session};
use crate::model::Pause;
use crate::ui::use_focus_catcher;
use crate::words::Talk;
use choosing::Choosing;
use ending::Ending;
use playing::Playing;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Choosing,
    Thinking,
    Playing,
    /// With the reader's games, then the hustler's.
    Ended([u64; 2]),
}

#[hook]
pub fn use_act() -> Act {
    let has_picked = use_link().pick().is_some();
    match (use_animation().pause, use_session().now.match_result) {
        _ if !has_picked => Act::Choosing,
        (Some(Pause::Thinking), _) => Act::Thinking,
        (None, Some(score)) => Act::Ended(score),
        _ => Act::Playing,
    }
}

#[component]
pub fn MatchTable() -> Html {
    let act = use_act();
    let is_in_view = use_look().is_in_view();
    use_focus_catcher(act, ".match .leads");
    html! {
        <section class={classes!(is_in_view.then_some("baize"), "match")}>
            { match act {
                Act::Choosing => html! { <Choosing /> },
                Act::Thinking | Act::Playing => html! { <Playing /> },
                Act::Ended(score) => html! { <Ending {score} /> },
            } }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SpeechProps {
    talk: Talk,
    /// What only a screen reader needs to be told.
    #[prop_or_default]
    unseen: AttrValue,
}

#[component]
fn Speech(SpeechProps { talk, unseen }: &SpeechProps) -> Html {
    html! {
        <div class="talk" role="status">
            <span class="unseen">{ unseen }{ " " }</span>
            <h1>{ talk.line.as_str() }</h1>
            <p>{ talk.aside.as_str() }</p>
        </div>
    }
}
