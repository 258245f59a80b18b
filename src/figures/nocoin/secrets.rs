//! Three fields that show nothing until all are filled in and revealed.

use super::field::SecretField;
use crate::context::{use_dispatch, use_link};
use crate::model::link::{Choice, Key};
use crate::model::read::natural;
use crate::ui::{Alert, Button, events};
use crate::words::{self, say};
use num_bigint::BigInt;
use penney::nocoin;
use yew::prelude::*;

/// The numbers are either hidden or revealed, so one of these is always blank.
#[derive(Default)]
struct Numbers {
    /// What has been typed. It stays out of the link.
    hidden: [String; 3],
    revealed: Option<[BigInt; 3]>,
}

#[component]
pub fn SecretNumbers() -> Html {
    let dispatch = use_dispatch();
    let link = use_link();
    let secrets = use_state(<[String; 3]>::default);
    // The first person whose number could not be read at the last try to reveal them.
    let mistaken = use_state_eq(|| None);

    let revealed = link.numbers.is_given().then(|| link.text(Key::Numbers, words::language()));
    let revealed = revealed.as_deref();
    let texts = revealed.map_or_else(|| (*secrets).clone(), split_in_three);
    let onchange = {
        let mistaken = mistaken.clone();
        let secrets = secrets.clone();
        Callback::from(move |Numbers { hidden, revealed }| {
            mistaken.set(None);
            secrets.set(hidden);
            dispatch.send(Choice::Numbers(revealed));
        })
    };
    let is_complete = revealed.is_none() && texts.iter().all(|text| !text.trim().is_empty());
    let onreveal = is_complete.then(|| {
        let onchange = onchange.clone();
        let mistaken = mistaken.clone();
        let read = texts.each_ref().map(|text| natural(text, nocoin::DIGITS).ok());
        // A mistake must not show the others' numbers, which whoever made it could then use.
        Callback::from(move |()| {
            if let [Some(a), Some(b), Some(c)] = read.clone() {
                onchange.emit(Numbers { revealed: Some([a, b, c]), ..Numbers::default() });
            } else if let Some(person) = read.iter().position(Option::is_none) {
                // It cannot be seen, and so can only be typed afresh.
                let mut kept = (*secrets).clone();
                kept[person].clear();
                secrets.set(kept);
                mistaken.set(Some(person));
            }
        })
    });
    let onkeydown = on_enter_in_field(onreveal.clone());
    let onreset = revealed.map(|_| onchange.reform(|()| Numbers::default()));
    html! {
        <div class="secrets" {onkeydown}>
            { fields(&texts, revealed.is_some(), &onchange) }
            <div class="controls">
                <Button class="primary" label={say!(show_the_numbers)} onclick={onreveal} />
                <Button label={say!(new_numbers)} onclick={onreset} />
            </div>
            if let Some(person) = *mistaken {
                { mistake_alert(person) }
            }
        </div>
    }
}

fn split_in_three(numbers: &str) -> [String; 3] {
    let mut numbers = numbers.split(',');
    std::array::from_fn(|_| numbers.next().unwrap_or("").into())
}

fn on_enter_in_field(onenter: Option<Callback<()>>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !event.is_composing()
            && events::is_within(&event, "input")
            && let Some(onenter) = &onenter
        {
            onenter.emit(());
        }
    })
}

fn fields(texts: &[String; 3], is_revealed: bool, onchange: &Callback<Numbers>) -> Html {
    let field = |(person, value): (usize, &String)| {
        let label = say!(secret_label, person);
        let oninput = {
            let texts = texts.clone();
            onchange.reform(move |text| {
                let mut hidden = texts.clone();
                hidden[person] = text;
                Numbers { hidden, ..Numbers::default() }
            })
        };
        html! {
            <SecretField {label} value={value.clone()} {is_revealed} {oninput} />
        }
    };
    html! {
        <div class="three">
            { for texts.iter().enumerate().map(field) }
        </div>
    }
}

fn mistake_alert(person: usize) -> Html {
    let field = words::quoted(&say!(secret_label, person));
    html! {
        <Alert>
            { say!(secret_mistaken, field, most = nocoin::DIGITS) }
        </Alert>
    }
}
