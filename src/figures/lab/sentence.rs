//! The question as a sentence with blanks, and the key to the patterns.

use crate::context::{Dispatch, use_dispatch, use_lineup, use_link};
use crate::figures::common::KeyField;
use crate::figures::setting_up::{MorePlayers, PlayersInLine};
use crate::model::Action;
use crate::model::link::{Asking, Choice, Key, Link};
use crate::ui::{Menu, MenuItem, Sentence};
use crate::words::{self, say};
use penney::Overlaps;
use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

#[component]
pub fn QuestionSentence() -> Html {
    let dispatch = use_dispatch();
    let link = use_link();
    let players = use_lineup().texts.len();
    // The player whose pattern is being typed.
    let focused = use_state_eq(|| None);
    let whole = use_node_ref();
    let asking = link.asking();
    let rules = link.named_rules().unwrap_or_default();
    let faces = link.faces();

    let onfocus = {
        let focused = focused.setter();
        Callback::from(move |player| focused.set(Some(player)))
    };
    // The key stays while the focus is on its way there, through the rest of the sentence.
    let onfocusout = {
        let focused = focused.setter();
        let whole = whole.clone();
        Callback::from(move |event: FocusEvent| {
            let next = event.related_target().and_then(|next| next.dyn_into::<Node>().ok());
            if !whole.get().is_some_and(|whole| whole.contains(next.as_ref())) {
                focused.set(None);
            }
        })
    };
    let onchoose = dispatch.with(|asking| Choice::Ask(asking).into());
    let items = MenuItem::for_variants(asking, |asking| words::question_start(asking, &rules));
    let rest = words::question_rest(asking, &rules, link.limit.is_given());
    let blanks = Children::new(blanks(&link, &faces, &dispatch, onfocus));
    // The player whose field last had the focus may since have been removed.
    let typing = focused.filter(|&player| player < players);
    let typing = typing.map(|player| if asking.is_about_a_race() { player } else { 0 });
    let has_key = asking != Asking::Streak && rules.set().takes_expressions && faces.len() >= 2;
    html! {
        <div ref={whole} class="sentence-and-key" {onfocusout}>
            <div class="sentence">
                <Menu<Asking> label={say!(blank_question)} {items} {onchoose} />
                <Sentence text={rest} children={blanks} />
                if asking.is_about_a_race() {
                    <MorePlayers />
                }
            </div>
            <div class="room-for-key">
                if let Some(player) = typing.filter(|_| has_key) {
                    { pattern_key(&faces, player, &dispatch) }
                }
            </div>
        </div>
    }
}

/// The fields that fill the slots of the link's question, in the order of their numbers.
fn blanks(link: &Link, faces: &[char], dispatch: &Dispatch, onfocus: Callback<usize>) -> Vec<Html> {
    let asking = link.asking();
    let joint = if asking == Asking::Race { say!(joint_against) } else { say!(joint_or) };
    let joint = asking.is_about_a_race().then_some(AttrValue::from(joint));
    let patterns = html! { <PlayersInLine {joint} {onfocus} /> };
    let number = |holds, label: String| html! { <KeyField {label} {holds} /> };
    let n = number(Key::N, say!(blank_n));
    let k = html! { <KeyField label={say!(blank_k)} holds={Key::K} hint="…" /> };
    match asking {
        Asking::Race | Asking::Wait => vec![patterns],
        Asking::Within => vec![patterns, number(Key::Within, say!(blank_within))],
        Asking::Sure => vec![number(Key::Sure, say!(blank_sure)), patterns],
        Asking::Turns => vec![number(Key::Turns, say!(blank_turns)), patterns],
        Asking::Count => vec![patterns, n, overlaps_menu(link, dispatch), k],
        Asking::Streak => vec![streak_menu(link, faces, dispatch), n, k],
    }
}

fn overlaps_menu(link: &Link, dispatch: &Dispatch) -> Html {
    let chosen = usize::from(link.overlap.value() == Some(&Overlaps::Skipped));
    let label = |place| if place == 0 { say!(overlaps_counted) } else { say!(overlaps_skipped) };
    let items = MenuItem::for_values(&[0, 1], chosen, label);
    let onchoose = dispatch.with(|place: usize| {
        Choice::Overlaps([Overlaps::Counted, Overlaps::Skipped][place]).into()
    });
    html! { <Menu<usize> label={say!(blank_overlaps)} {items} {onchoose} /> }
}

/// An item for each face, and a last one for a streak of any face.
fn streak_menu(link: &Link, faces: &[char], dispatch: &Dispatch) -> Html {
    let any_face = faces.len();
    let chosen = faces.iter().position(|face| link.of.value() == Some(face)).unwrap_or(any_face);
    let label =
        |place| if place == any_face { say!(any_one_face) } else { words::face_name(faces, place) };
    let places: Vec<_> = (0..=any_face).collect();
    let items = MenuItem::for_values(&places, chosen, label);
    let onchoose = {
        let faces = faces.to_vec();
        dispatch.with(move |place: usize| Choice::StreakOf(faces.get(place).copied()).into())
    };
    html! { <Menu<usize> label={say!(blank_of)} {items} {onchoose} /> }
}

/// A button for each form of pattern, which types an example into this player's field.
fn pattern_key(faces: &[char], player: usize, dispatch: &Dispatch) -> Html {
    let button = |Example { pattern, meaning }| {
        let shown = words::lettered(faces, &pattern);
        let onclick = dispatch.with(move |_| Action::TypePattern(player, pattern.clone()));
        html! {
            <button type="button" tabindex="0" {onclick}>
                <b translate="no">{ shown }</b>
                { " " }
                { meaning }
            </button>
        }
    };
    html! {
        <div class="key" role="group" aria-label={say!(key_name)}>
            <span class="note">{ say!(key_try) }</span>
            { for examples(faces).into_iter().map(button) }
        </div>
    }
}

struct Example {
    pattern: String,
    meaning: String,
}

/// One of each form, in these faces.
fn examples(faces: &[char]) -> Vec<Example> {
    let (a, b) = (faces[0], faces[1]);
    let example = |pattern, meaning| Example { pattern, meaning };
    let mut examples = vec![
        example(format!("{a}{{5}}"), say!(key_repeat)),
        example(format!("{a}?{a}"), say!(key_any)),
        example(format!("{a}{a}|{b}{b}"), say!(key_either)),
        example("same(3)".into(), say!(key_same)),
    ];
    if faces.len() > 2 {
        examples.push(example("rising(3)".into(), say!(key_rising)));
    }
    if (3..=6).contains(&faces.len()) {
        let letters: Vec<_> = faces.iter().map(char::to_string).collect();
        examples.push(example(format!("each({})", letters.join("|")), say!(key_every_face)));
    } else {
        examples.push(example(format!("each({a}{a}|{b}{b})"), say!(key_each)));
    }
    examples.push(example(format!("count({b})=10"), say!(key_count)));
    examples
}
