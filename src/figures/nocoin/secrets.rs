//! Three fields that show nothing until all are filled in and revealed.

use crate::context::{use_dispatch, use_link};
use crate::model::Action;
use crate::model::link::Key;
use crate::ui::{Alert, Button, TextField, events};
use crate::words::{self, say};
use penney::nocoin;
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
    // The first person whose number could not be read, when they were last asked for.
    let mistaken = use_state_eq(|| None);
    let blame = mistaken.setter();
    let set = Callback::from(move |(hidden, numbers): ([String; 3], String)| {
        blame.set(None);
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
    let is_complete = shown.is_none() && texts.iter().all(|text| !text.trim().is_empty());
    let reveal = is_complete.then(|| {
        let (set, blame) = (set.clone(), mistaken.setter());
        let read = texts.each_ref().map(|text| nocoin::number(&link.narrowed(text)).ok());
        // A slip must not show the others' numbers, which the one who slipped could then use.
        Callback::from(move |()| match &read {
            [Some(a), Some(b), Some(c)] => set.emit((Default::default(), format!("{a},{b},{c}"))),
            _ => blame.set(read.iter().position(Option::is_none)),
        })
    });
    let onkeydown = {
        let reveal = reveal.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && events::is_within(&event, "input") {
                reveal.iter().for_each(|reveal| reveal.emit(()));
            }
        }
    };
    let kind = if shown.is_some() { "text" } else { "password" };
    html! {
        <div class="secrets" {onkeydown}>
            <div class="three">
                for (person, value) in texts.iter().enumerate() {
                    <TextField label={say!(secret_label, person)} value={value.clone()} hint={say!(secret_hint)} oninput={oninput(person)} {kind} />
                }
            </div>
            <div class="controls">
                <Button class="primary" label={say!(show_the_numbers)} onclick={reveal} />
                <Button label={say!(new_numbers)} onclick={shown.map(|_| set.reform(|()| Default::default()))} />
            </div>
            if let Some(person) = *mistaken {
                <Alert>{ say!(secret_mistaken, field = words::quoted(&say!(secret_label, person)), most = nocoin::DIGITS) }</Alert>
            }
        </div>
    }
}
