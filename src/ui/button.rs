use super::translate_attribute;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// With none the button is dimmed, but keeps its focus.
    pub onclick: Option<Callback<()>>,
    #[prop_or_default]
    pub class: Classes,
    /// What a screen reader says, where the label is only a symbol.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// For a toggle button.
    #[prop_or_default]
    pub pressed: Option<bool>,
}

#[component]
pub fn Button(Props { label, onclick, class, name, pressed }: &Props) -> Html {
    let is_disabled = onclick.is_none();
    let onclick = onclick.as_ref().map(|onclick| onclick.reform(|_| ()));
    let pressed = pressed.map(|pressed| pressed.to_string());
    html! {
        <button
            type="button"
            // Safari gives the focus to a clicked button only if it has this.
            tabindex="0"
            class={classes!("button", class.clone())}
            aria-label={name.clone()}
            aria-pressed={pressed}
            aria-disabled={is_disabled.then_some("true")}
            translate={translate_attribute(label)}
            {onclick}
        >
            { label }
        </button>
    }
}
