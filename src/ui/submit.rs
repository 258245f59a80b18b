use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub onsubmit: Callback<()>,
}

/// Use this in place of a form's `onsubmit`, which a sandbox blocks. Enter in one of the form's
/// fields clicks it, unless an input method takes the key.
#[component]
pub fn SubmitButton(Props { label, onsubmit }: &Props) -> Html {
    let onclick = onsubmit.reform(|event: MouseEvent| event.prevent_default());
    html! { <button type="submit" class="button primary" {onclick}>{ label }</button> }
}
