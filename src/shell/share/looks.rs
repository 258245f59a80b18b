//! The controls that give an embed the look of its blog.

use crate::figures::{ActionButton, DisplayOptions, KeyField};
use crate::model::Action;
use crate::model::link::{Background, Choice, EmbedStyle, Font, Key, Link};
use crate::words::say;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

/// The page's own link holds these, and so keeps them for the next figure of the post.
#[component]
pub fn Looks(Props { link }: &Props) -> Html {
    let EmbedStyle { background, is_serif, hides_caption, .. } = EmbedStyle::of(link);
    let is_transparent = background == Background::Transparent;
    let background = if is_transparent { Background::Paper } else { Background::Transparent };
    let font = if is_serif { Font::Sans } else { Font::Serif };
    let switch = |label: String, pressed: bool, choice: Choice| {
        html! { <ActionButton {label} {pressed} action={Action::from(choice)} /> }
    };
    html! {
        <div class="looks">
            <div class="controls">
                { switch(say!(look_transparent), is_transparent, Choice::Background(background)) }
                { switch(say!(look_serif), is_serif, Choice::Font(font)) }
                { switch(say!(look_no_caption), hides_caption, Choice::Caption(hides_caption)) }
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
