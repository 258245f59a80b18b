//! A field for a number that an onlooker must learn nothing of, not even its length.

use crate::ui::events;
use crate::words::say;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub is_revealed: bool,
    pub oninput: Callback<String>,
}

/// Until it is revealed the input is invisible, and lies over a card that says if it is filled in.
#[component]
pub fn SecretField(Props { label, value, is_revealed, oninput }: &Props) -> Html {
    let kind = if *is_revealed { "text" } else { "password" };
    let is_filled = !value.is_empty();
    // No one can see how many digits are left, so deleting one deletes them all.
    let oninput = oninput.reform(|event: InputEvent| {
        if event.input_type().starts_with("delete") { String::new() } else { events::value(&event) }
    });
    html! {
        <label class="secret-field">
            <span class="note">{ label }</span>
            <input type={kind} inputmode="numeric" autocomplete="off" {value} {oninput} />
            if !is_revealed {
                <span class={classes!("face-down", is_filled.then_some("filled"))} aria-hidden="true">
                    { if is_filled { say!(secret_hidden) } else { say!(secret_hint) } }
                </span>
            }
        </label>
    }
}
