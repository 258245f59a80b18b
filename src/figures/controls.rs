//! Buttons and fields.

use super::{Page, events};
use crate::link::Link;
use crate::state::Action;
use yew::prelude::*;

/// Makes an action from a field's text.
pub type OnText = Box<dyn Fn(String) -> Action>;

impl Page {
    /// A listener that acts on only some events.
    pub fn on<E: 'static>(&self, act: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| act(event).into_iter().for_each(|action| send.emit(action)))
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    pub fn on_input(&self, act: OnText) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| act(events::value(&event)))
    }

    pub fn button(&self, label: &str, action: Action) -> Html {
        self.styled_button("", label, None, Some(action))
    }

    /// `name` is for a label that is only a sign. With no action the button is dimmed but keeps its focus.
    pub fn styled_button(
        &self,
        class: &str,
        label: &str,
        name: Option<&str>,
        action: Option<Action>,
    ) -> Html {
        html! {
            <button type="button" class={class.to_owned()} aria-label={name.map(String::from)}
                aria-disabled={action.is_none().then_some("true")} onclick={action.map(|action| self.on_click(action))}>
                { label }
            </button>
        }
    }

    pub fn toggle(&self, label: &str, pressed: bool, action: Action) -> Html {
        html! { <button type="button" aria-pressed={pressed.to_string()} onclick={self.on_click(action)}>{ label }</button> }
    }

    /// A button that turns a key of the link on and off.
    pub fn switch(&self, label: &str, key: &'static str, is_on: bool, on: &str) -> Html {
        self.toggle(label, is_on, Action::Set(key, if is_on { "" } else { on }.into()))
    }

    /// A real link, which is followed without loading the page again.
    pub fn link(&self, class: &str, label: Html, link: Link, is_current: bool) -> Html {
        let (href, send) = (link.query(), self.send.clone());
        let onclick = move |event: MouseEvent| {
            if !event.ctrl_key() && !event.meta_key() && !event.shift_key() {
                event.prevent_default();
                send.emit(Action::Open(link.clone()));
            }
        };
        html! { <a class={class.to_owned()} {href} {onclick} aria-current={is_current.then_some("page")}>{ label }</a> }
    }

    pub fn input(
        &self,
        kind: &'static str,
        label: &str,
        value: &str,
        hint: &str,
        act: OnText,
    ) -> Html {
        labelled(
            label,
            html! {
                <input type={kind} value={value.to_owned()} placeholder={hint.to_owned()} oninput={self.on_input(act)}
                    autocomplete="off" autocapitalize="off" spellcheck="false" />
            },
        )
    }

    /// A text field that holds a key of the link.
    pub fn field(&self, label: &str, key: &'static str, hint: &str) -> Html {
        let text = self.state.link.raw(key).unwrap_or("");
        self.input("text", label, text, hint, Box::new(move |text| Action::Set(key, text)))
    }

    pub fn slider(&self, label: &str, [least, value, most]: [usize; 3], act: OnText) -> Html {
        labelled(
            label,
            html! {
                <input type="range" min={least.to_string()} max={most.to_string()} value={value.to_string()}
                    oninput={self.on_input(act)} />
            },
        )
    }

    /// `choices` pairs each value with its label.
    pub fn select(&self, label: &str, chosen: &str, choices: &[(&str, &str)], act: OnText) -> Html {
        // Once an option has been picked by hand the browser ignores its `selected` attribute, so a
        // change of choice makes new options.
        let option = |&(value, label): &(&str, &str)| {
            html! {
                <option key={format!("{value} {chosen}")} value={value.to_owned()} selected={value.eq_ignore_ascii_case(chosen)}>
                    { label }
                </option>
            }
        };
        let onchange = self.send.reform(move |event: Event| act(events::value(&event)));
        labelled(label, html! { <select {onchange}>{ for choices.iter().map(option) }</select> })
    }

    /// A select that holds a key of the link.
    pub fn choice(
        &self,
        label: &str,
        key: &'static str,
        default: &'static str,
        choices: &[(&str, &str)],
    ) -> Html {
        let act = move |text: String| {
            Action::Set(key, if text == default { String::new() } else { text })
        };
        self.select(label, self.state.link.get(key).unwrap_or(default), choices, Box::new(act))
    }
}

fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}
