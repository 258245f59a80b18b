//! A button that opens a list of links.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// What a screen reader says, where the label is only a picture.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Dropdown(Props { label, name, class, children }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let was_open = *is_open;
    let open = Callback::from(move |wanted| is_open.set(wanted));
    let onkeydown =
        open.filter_reform(|event: KeyboardEvent| (event.key() == "Escape").then_some(false));
    html! {
        <div class="dropdown" onkeydown={move |event| _ = onkeydown.emit(event)}>
            <button
                type="button"
                tabindex="0"
                class={class.clone()}
                aria-label={name}
                aria-expanded={was_open.to_string()}
                onclick={open.reform(move |_| !was_open)}
            >
                { label }
            </button>
            if was_open {
                <div class="behind" onclick={open.reform(|_| false)} />
                <div class="menu" onclick={open.reform(|_| false)}>{ children.clone() }</div>
            }
        </div>
    }
}
