//! Three fields that show nothing until all are filled in and revealed.

use crate::context::{use_dispatch, use_link};
use crate::model::Action;
use crate::model::link::Key;
use crate::ui::{Button, TextField, events};
use crate::words::say;
use yew::prelude::*;

#[component]
pub fn SecretNumbers() -> Html {
    let dispatch = use_dispatch();
    let link = use_link();
    // Until they are shown, the numbers stay out of the link.
    let secrets = use_state(<[String; 3]>::default);
    let shown = link.get(Key::Numbers);
    let texts: [String; 3] = match shown {
        Some(shown) => {
            std::array::from_fn(|person| shown.split(',').nth(person).unwrap_or("").into())
        }
        None => (*secrets).clone(),
    };
    let set = Callback::from(move |(hidden, numbers): ([String; 3], String)| {
        secrets.set(hidden);
        dispatch.send(Action::Type(Key::Numbers, numbers));
    });
    let oninput = |person: usize| {
        let texts = texts.clone();
        set.reform(move |text| {
            let mut texts = texts.clone();
            texts[person] = text;
            (texts, String::new())
        })
    };
    let numbers = texts.each_ref().map(|text| text.replace(',', " ")).join(",");
    let is_complete = shown.is_none() && texts.iter().all(|text| !text.trim().is_empty());
    let reveal = is_complete.then(|| set.reform(move |()| (Default::default(), numbers.clone())));
    let (label, onclick) = match shown {
        Some(_) => (say!(new_numbers), Some(set.reform(|()| Default::default()))),
        None => (say!(show_the_numbers), reveal.clone()),
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && events::is_within(&event, "input") {
            reveal.iter().for_each(|reveal| reveal.emit(()));
        }
    };
    let kind = if shown.is_some() { "text" } else { "password" };
    html! {
        <div class="secrets" {onkeydown}>
            <div class="controls">
                for (person, value) in texts.iter().enumerate() {
                    <TextField label={say!(secret_label, person)} value={value.clone()} hint={say!(secret_hint)} oninput={oninput(person)} {kind} />
                }
                <Button class="primary" {label} {onclick} />
            </div>
        </div>
    }
}
