//! The controls that give an embed the look of its blog.

use crate::figures::{ActionButton, DisplayOptions, KeyField};
use crate::model::Action;
use crate::model::link::{Key, Link};
use crate::words::say;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

/// The page's own link holds these, and so keeps them for the next figure of the post.
#[component]
pub fn Looks(Props { link }: &Props) -> Html {
    let switch = |label: String, key: Key, on: &str| {
        let pressed = link.get(key) == Some(on);
        let action = Action::Type(key, if pressed { "" } else { on }.into());
        html! { <ActionButton {label} {pressed} {action} /> }
    };
    html! {
        <div class="looks">
            <div class="controls">
                { switch(say!(look_transparent), Key::Background, "transparent") }
                { switch(say!(look_serif), Key::Font, "serif") }
                { switch(say!(look_no_caption), Key::Caption, "0") }
            </div>
            <KeyField label={say!(look_background)} holds={Key::Background} hint="#fffff8" />
            <KeyField label={say!(look_colours)} holds={Key::Colours} hint="#05668d, #a4243b" />
            <DisplayOptions />
            <KeyField
                label={say!(look_channel)}
                holds={Key::Channel}
                hint={say!(look_channel_hint)}
            />
            <p class="note">{ say!(look_channel_note) }</p>
        </div>
    }
}
