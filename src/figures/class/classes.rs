//! Keeping each class apart, by name, and starting its lesson.

use super::results::{SavedClass, use_class};
use crate::context::{use_dispatch, use_game, use_link};
use crate::figures::common::ActionButton;
use crate::model::Action;
use crate::model::lesson::Stage;
use crate::model::link::{Choice, Link};
use crate::model::results::{Change, results_key};
use crate::ui::{Button, Dialog, SubmitButton};
use crate::words::{self, say};
use penney::Game;
use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Only,
    BeforeALesson,
}

#[component]
pub fn StartLesson() -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let class = use_class();
    let link = use_link();
    let current = link.class.or_default();
    let naming = use_state_eq(|| None);
    let names = class_names(&game, &class, &current);

    let start = {
        let (dispatch, game, class) = (dispatch.clone(), game.clone(), class.clone());
        let current = current.clone();
        Callback::from(move |name: String| {
            let class = SavedClass { key: results_key(&game, &name), ..class.clone() };
            dispatch.send(class.change(Change::BeginLesson));
            if name != current {
                dispatch.send(Choice::Class(name));
            }
            dispatch.send(Action::Teach(Stage::Predict));
        })
    };
    let go_on = {
        let current = current.clone();
        start.reform(move |()| current.clone())
    };
    let name_a_class = |why| {
        let naming = naming.setter();
        Callback::from(move |()| naming.set(why))
    };
    let has_data = class.all.keys().contains(&&*class.key) || link.votes.is_given();
    let is_taken = has_data && class.notes().has_begun;
    let onstart = if is_taken { name_a_class(Some(Naming::BeforeALesson)) } else { go_on.clone() };
    let onname = {
        let (dispatch, naming) = (dispatch.clone(), naming.clone());
        Callback::from(move |name: String| {
            match *naming {
                Some(Naming::BeforeALesson) => start.emit(name),
                Some(Naming::Only) | None => dispatch.send(Choice::Class(name)),
            }
            naming.set(None);
        })
    };
    let add_a_class = name_a_class(Some(Naming::Only));
    let class_button = |name: &String| {
        let action = Action::from(Choice::Class(name.clone()));
        html! { <ActionButton label={class_label(name)} pressed={*name == current} {action} /> }
    };
    let is_duel = game.players() == 2;
    html! {
        <div class="start-lesson">
            <section class="baize">
                <p class="prose">
                    { if is_duel { say!(lesson_summary) } else { say!(lesson_needs_two) } }
                </p>
                <ol class="lesson-plan">
                    for &stage in Stage::VARIANTS {
                        <li>{ words::stage_name(stage) }</li>
                    }
                </ol>
                <div class="controls">
                    <Button
                        class="primary"
                        label={say!(lesson_start)}
                        onclick={is_duel.then_some(onstart)}
                    />
                    <div class="controls" role="group" aria-label={say!(classes)}>
                        if names != [""] {
                            <div class="segments">{ for names.iter().map(class_button) }</div>
                        }
                        <Button class="quiet" label={say!(class_new)} onclick={add_a_class} />
                    </div>
                </div>
            </section>
            if let Some(why) = *naming {
                <Dialog title={say!(class_which)} onclose={name_a_class(None)}>
                    <div class="stack">
                        if why == Naming::BeforeALesson {
                            <p>{ say!(class_has_begun, name = class_label(&current)) }</p>
                        }
                        <NameForm names={names.clone()} {onname} />
                        if why == Naming::BeforeALesson {
                            <div class="controls">
                                <Button label={say!(class_go_on)} onclick={go_on} />
                            </div>
                        }
                    </div>
                </Dialog>
            }
        </div>
    }
}

/// The classes that have results in this game, and the one on show.
fn class_names(game: &Game, class: &SavedClass, current: &str) -> Vec<String> {
    let name_in = |key: &str| {
        Some(Link::parse(key).class.or_default()).filter(|name| results_key(game, name) == key)
    };
    let mut names: Vec<String> = class.all.keys().into_iter().filter_map(name_in).collect();
    names.push(current.into());
    names.sort();
    names.dedup();
    names
}

fn class_label(name: &str) -> String {
    if name.is_empty() { say!(class_first) } else { words::shortened(name, 30) }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    names: Vec<String>,
    onname: Callback<String>,
}

#[component]
fn NameForm(NameProps { names, onname }: &NameProps) -> Html {
    let input = use_node_ref();
    let mut numbered = (names.len() + 1..).map(|number| say!(class_numbered, number));
    let unused = numbered.find(|name| !names.contains(name)).unwrap_or_default();
    let onsubmit = {
        let (input, names, unused) = (input.clone(), names.clone(), unused.clone());
        onname.reform(move |()| {
            let typed = input.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
            let name = Some(typed.trim()).filter(|name| !name.is_empty()).unwrap_or(&unused);
            let known = names.iter().find(|known| known.to_lowercase() == name.to_lowercase());
            known.map_or(name, String::as_str).to_owned()
        })
    };
    html! {
        <form class="controls">
            <label class="field">
                <span>{ say!(class_name) }</span>
                <input ref={input} type="text" maxlength="40" placeholder={unused} autofocus=true />
            </label>
            <SubmitButton label={say!(class_use)} {onsubmit} />
        </form>
    }
}
