//! The page that a lesson starts from may be on the projector, so it keeps the odds back. It shows
//! them once the teacher asks, or enters results there.

use crate::context::{Look, use_dispatch, use_link, use_look};
use crate::figures::common::ActionButton;
use crate::model::Action;
use crate::model::link::Choice;
use crate::words::say;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn Discreet(Props { children }: &Props) -> Html {
    let hidden = use_link().hide.value() != Some(&false);
    let context = Look { hidden, ..use_look() };
    html! { <ContextProvider<Look> {context}>{ children.clone() }</ContextProvider<Look>> }
}

#[component]
pub fn RevealButton() -> Html {
    let hidden = use_look().hidden;
    let label = if hidden { say!(chance_show) } else { say!(chance_hide) };
    html! {
        <div class="controls">
            <ActionButton {label} action={Action::from(Choice::Hide(!hidden))} />
        </div>
    }
}

/// After an early exit from the lesson the link says to hide, and then only Reveal will do.
#[hook]
pub fn use_reveal_on_entry() -> Callback<()> {
    let is_undecided = use_look().is_in_view() & !use_link().hide.is_given();
    use_dispatch().maybe(move |()| is_undecided.then(|| Choice::Hide(false).into()))
}
