//! Settings that wait behind one quiet line.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Whether one of the settings is at fault.
    pub is_faulty: bool,
    pub children: Html,
}

/// A fault opens it, and it stays open while that is mended.
#[component]
pub fn FoldedSettings(Props { label, is_faulty, children }: &Props) -> Html {
    let is_open = use_state_eq(|| *is_faulty);
    use_effect_with((*is_faulty, is_open.setter()), |(is_faulty, is_open)| {
        if *is_faulty {
            is_open.set(true);
        }
    });
    let onclick = {
        let is_open = is_open.clone();
        Callback::from(move |_| is_open.set(!*is_open))
    };
    html! {
        <div class="folded-settings">
            <div class="handles">
                <button
                    type="button"
                    tabindex="0"
                    aria-expanded={is_open.to_string()}
                    {onclick}
                >
                    { label }
                </button>
            </div>
            if *is_open {
                <div class="game-panel">{ children.clone() }</div>
            }
        </div>
    }
}
