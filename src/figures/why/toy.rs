//! What the figures that a reader plays with have in common.

use crate::figures::common::Frame;
use crate::layout::Picture;
use crate::ui::{Button, Drawing};
use crate::words;
use penney::Game;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picture: Picture,
    /// It answers each move, so it goes last, where its length cannot shift the buttons.
    pub caption: AttrValue,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn Toy(Props { picture, caption, children }: &Props) -> Html {
    html! {
        <Frame {caption} is_live=true>
            <Drawing picture={picture.clone()} summary={caption} />
            <div class="controls">{ children.clone() }</div>
        </Frame>
    }
}

/// A callback that makes this change to a figure's state.
pub fn changing<T: Clone + 'static>(
    state: &UseStateHandle<T>,
    change: impl Fn(&mut T) + 'static,
) -> Callback<()> {
    let state = state.clone();
    Callback::from(move |()| {
        let mut changed = T::clone(&state);
        change(&mut changed);
        state.set(changed);
    })
}

/// With no callback it is dimmed.
pub fn button(label: String, onclick: Option<Callback<()>>) -> Html {
    html! { <Button {label} {onclick} /> }
}

pub fn main_button(label: String, onclick: Option<Callback<()>>) -> Html {
    html! { <Button class="primary" {label} {onclick} /> }
}

/// "Heads", as on a button.
pub fn face_label(faces: &[char], face: u8) -> String {
    words::capitalised(&words::face_name(faces, face.into()))
}

/// A player's shape and pattern, for a label in a picture.
pub fn marked(game: &Game, player: usize) -> String {
    format!("{} {}", words::shape(player), words::briefly(game, player))
}

pub fn coloured(class: &str, player: usize) -> String {
    format!("{class} coloured {}", words::colour(player))
}
