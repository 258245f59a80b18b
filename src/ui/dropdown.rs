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
    let open = use_state_eq(|| false);
    let is_open = *open;
    let set_open = Callback::from(move |wanted| open.set(wanted));
    let toggle = set_open.reform(move |_| !is_open);
    let close = set_open.reform(|_| false);
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            set_open.emit(false);
        }
    });
    html! {
        <div class="dropdown" {onkeydown}>
            <button
                type="button"
                tabindex="0"
                class={class.clone()}
                aria-label={name}
                aria-expanded={is_open.to_string()}
                onclick={toggle}
            >
                { label }
            </button>
            if is_open {
                <div class="behind" onclick={close.clone()} />
                <div class="menu" onclick={close}>{ children.clone() }</div>
            }
        </div>
    }
}
