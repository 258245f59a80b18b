//! Text that needs some markup.

use crate::words::SLOT;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LiteralProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// A pattern or a number, which a browser must not translate.
#[component]
pub fn Literal(LiteralProps { text, class }: &LiteralProps) -> Html {
    html! { <span class={class.clone()} translate="no">{ text }</span> }
}

/// The `translate` attribute for a label that may be words, or only a pattern or a number.
pub fn translate_attribute(label: &str) -> Option<&'static str> {
    label.chars().filter(|each| each.is_alphabetic()).all(char::is_uppercase).then_some("no")
}

#[derive(PartialEq, Properties)]
pub struct SentenceProps {
    pub text: AttrValue,
    /// One for each [`crate::words::slot`] in the text, by its number.
    pub children: Children,
}

/// A whole message with markup in it.
#[component]
pub fn Sentence(SentenceProps { text, children }: &SentenceProps) -> Html {
    let mut parts = text.split(SLOT);
    let start = parts.next();
    let filled = |part: &str| {
        let (number, words) = part.split_at_checked(1).unwrap_or(("", part));
        let filling = number.parse().ok().and_then(|number| children.iter().nth(number));
        html! { <>{ filling }{ words }</> }
    };
    html! { <>{ start }{ for parts.map(filled) }</> }
}
