//! Labelled controls that hold a value.

use super::{events, translate_attribute};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub hint: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or("text")]
    pub kind: &'static str,
}

#[component]
pub fn TextField(TextFieldProps { label, value, hint, oninput, kind }: &TextFieldProps) -> Html {
    let oninput = oninput.reform(|event: InputEvent| events::value(&event));
    html! {
        <label class="field">
            <span>{ label }</span>
            <input
                type={*kind}
                {value}
                placeholder={hint}
                {oninput}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub label: AttrValue,
    pub least: usize,
    pub most: usize,
    pub value: usize,
    pub onslide: Callback<usize>,
}

#[component]
pub fn Slider(SliderProps { label, least, most, value, onslide }: &SliderProps) -> Html {
    let oninput = onslide.reform(|event: InputEvent| events::value(&event).parse().unwrap_or(0));
    html! {
        <label class="field">
            <span>{ label }</span>
            <input
                type="range"
                min={least.to_string()}
                max={most.to_string()}
                value={value.to_string()}
                {oninput}
            />
        </label>
    }
}

#[derive(Clone, PartialEq)]
pub struct MenuItem<T> {
    pub value: T,
    /// Tells the items apart in the markup.
    pub name: String,
    pub label: String,
    pub is_chosen: bool,
}

impl<T: Copy + PartialEq> MenuItem<T> {
    /// An item for each of these values, named by its label.
    pub fn for_values(values: &[T], chosen: T, label: impl Fn(T) -> String) -> Vec<Self> {
        let item = |&value: &T| Self {
            value,
            name: label(value),
            label: label(value),
            is_chosen: value == chosen,
        };
        values.iter().map(item).collect()
    }

    pub fn for_variants(chosen: T, label: impl Fn(T) -> String) -> Vec<Self>
    where
        T: VariantArray,
    {
        Self::for_values(T::VARIANTS, chosen, label)
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps<T: PartialEq> {
    pub label: AttrValue,
    pub items: Vec<MenuItem<T>>,
    pub onchoose: Callback<T>,
}

#[component]
pub fn Menu<T>(MenuProps { label, items, onchoose }: &MenuProps<T>) -> Html
where
    T: Clone + PartialEq + 'static,
{
    let onchange = {
        let items = items.clone();
        let onchoose = onchoose.clone();
        Callback::from(move |event: Event| {
            let name = events::value(&event);
            for item in items.iter().filter(|item| item.name == name) {
                onchoose.emit(item.value.clone());
            }
        })
    };
    // Once an option has been picked by hand the browser ignores its `selected` attribute, so a
    // change of choice makes new options.
    let chosen = items.iter().position(|item| item.is_chosen);
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {onchange}>
                for MenuItem { name, label, is_chosen, .. } in items {
                    <option
                        key={format!("{name} {chosen:?}")}
                        value={name.clone()}
                        selected={*is_chosen}
                        translate={translate_attribute(label)}
                    >
                        { label.as_str() }
                    </option>
                }
            </select>
        </label>
    }
}
