//! Text that needs some markup.

use crate::words::SLOT;
use penney::Fraction;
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

#[derive(PartialEq, Properties)]
pub struct StackedProps {
    pub top: AttrValue,
    pub bottom: AttrValue,
}

#[component]
pub fn Stacked(StackedProps { top, bottom }: &StackedProps) -> Html {
    html! {
        <span class="fraction" translate="no">
            <span>{ top }</span>
            <span class="unseen">{ "/" }</span>
            <span>{ bottom }</span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct TypesetProps {
    pub value: Fraction,
}

/// A fraction as a book would set it.
#[component]
pub fn Typeset(TypesetProps { value }: &TypesetProps) -> Html {
    html! {
        if value.is_integer() {
            <Literal text={value.to_string()} />
        } else {
            <Stacked top={value.numer().to_string()} bottom={value.denom().to_string()} />
        }
    }
}
