//! The question as a sentence with blanks, and the key to the patterns.

use crate::context::{use_dispatch, use_lineup, use_link};
use crate::figures::common::KeyField;
use crate::figures::setting_up::{MorePlayers, PlayersInLine};
use crate::model::Action;
use crate::model::link::{Asking, Choice, Key};
use crate::ui::{Menu, MenuItem, Sentence};
use crate::words::{self, say};
use penney::Overlaps;
use yew::prelude::*;

#[component]
pub fn QuestionSentence() -> Html {
    let (dispatch, link) = (use_dispatch(), use_link());
    let players = use_lineup().fields.len() + usize::from(link.wants_reply());
    let focused = use_state_eq(|| 0);
    let (asking, rules) = (link.asking(), link.named_rules().unwrap_or_default());
    let faces = link.faces(rules.set());

    let joint = if asking == Asking::Race { say!(joint_against) } else { say!(joint_or) };
    let joint = asking.is_about_a_race().then_some(AttrValue::from(joint));
    let setter = focused.setter();
    let patterns = html! { <PlayersInLine {joint} onfocus={move |player| setter.set(player)} /> };
    let number = |holds, label: String| html! { <KeyField {label} {holds} /> };
    let n = number(Key::N, say!(blank_n));
    let k = html! { <KeyField label={say!(blank_k)} holds={Key::K} hint="…" /> };
    let menu =
        |label: String, items, onchoose| html! { <Menu<usize> {label} {items} {onchoose} /> };
    let blanks = match asking {
        Asking::Race | Asking::Wait => vec![patterns],
        Asking::Within => vec![patterns, number(Key::Within, say!(blank_within))],
        Asking::Sure => vec![number(Key::Sure, say!(blank_sure)), patterns],
        Asking::Turns => vec![number(Key::Turns, say!(blank_turns)), patterns],
        Asking::Count => {
            let chosen = usize::from(link.overlaps() == Ok(Overlaps::Skipped));
            let label =
                |place| if place == 0 { say!(overlaps_counted) } else { say!(overlaps_skipped) };
            let onchoose = dispatch.with(|place: usize| {
                Choice::Overlaps([Overlaps::Counted, Overlaps::Skipped][place]).into()
            });
            vec![
                patterns,
                n,
                menu(say!(blank_overlaps), MenuItem::for_each(&[0, 1], chosen, label), onchoose),
                k,
            ]
        }
        Asking::Streak => {
            // After the faces comes any one of them.
            let chosen = link.streak_of(&faces).ok().flatten().map_or(faces.len(), usize::from);
            let label = |place| {
                if place < faces.len() {
                    words::face_name(&faces, place)
                } else {
                    say!(any_one_face)
                }
            };
            let items = MenuItem::for_each(&Vec::from_iter(0..=faces.len()), chosen, label);
            let faces = faces.clone();
            vec![
                menu(
                    say!(blank_of),
                    items,
                    dispatch.with(move |place: usize| {
                        Choice::StreakOf(faces.get(place).copied()).into()
                    }),
                ),
                n,
                k,
            ]
        }
    };
    let items = MenuItem::for_variants(asking, |asking| words::question_start(asking, &rules));
    // The player whose field last had the focus may since have been removed.
    let player = if asking.is_about_a_race() && *focused < players { *focused } else { 0 };
    html! {
        <>
            <div class="sentence">
                <Menu<Asking> label={say!(blank_question)} {items} onchoose={dispatch.with(|asking| Choice::Ask(asking).into())} />
                <Sentence text={words::question_rest(asking, &rules)} children={Children::new(blanks)} />
                if asking.is_about_a_race() {
                    <MorePlayers />
                }
            </div>
            if asking != Asking::Streak && rules.set().takes_expressions && faces.len() >= 2 {
                <div class="key" role="group" aria-label={say!(key_name)}>
                    <span class="note">{ say!(key_try) }</span>
                    for (text, meaning) in examples(&faces) {
                        <button type="button" tabindex="0" onclick={let typed = text.clone(); dispatch.with(move |_| Action::TypePattern(player, typed.clone()))}>
                            <b translate="no">{ words::lettered(&faces, &text) }</b>{ " " }{ meaning }
                        </button>
                    }
                </div>
            }
        </>
    }
}

/// One of each form, in these faces.
fn examples(faces: &[char]) -> Vec<(String, String)> {
    let (a, b) = (faces[0], faces[1]);
    let mut examples = vec![
        (format!("{a}{{5}}"), say!(key_repeat)),
        (format!("{a}?{a}"), say!(key_any)),
        (format!("{a}{a}|{b}{b}"), say!(key_either)),
        ("same(3)".into(), say!(key_same)),
    ];
    examples.extend((faces.len() > 2).then(|| ("rising(3)".into(), say!(key_rising))));
    examples.push(match faces.len() {
        3..=6 => (
            format!("each({})", Vec::from_iter(faces.iter().map(char::to_string)).join("|")),
            say!(key_every_face),
        ),
        _ => (format!("each({a}{a}|{b}{b})"), say!(key_each)),
    });
    examples.push((format!("count({b})=10"), say!(key_count)));
    examples
}
