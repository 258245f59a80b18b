//! The box that results are typed or pasted into, and the buttons that act on them all.

use super::carry_over::OtherGames;
use super::file::OpenFile;
use super::results::{change_results, sheet, use_sound_results};
use super::storage::StorageStatus;
use crate::browser::files;
use crate::context::{use_dispatch, use_game, use_saved_results};
use crate::figures::common::ActionButton;
use crate::model::link::game_key;
use crate::model::results::{Change, Entries};
use crate::ui::{Button, events};
use crate::words::{self, say};
use std::rc::Rc;
use yew::prelude::*;

/// A browser takes about a second to lay out this many lines in a box.
const MOST_LINES: usize = 15_000;

#[component]
pub fn ResultsBox() -> Html {
    let game = use_game();
    let entries = use_saved_results().entries(&game_key(&game));
    let results = use_sound_results(&game).ok().filter(|results| !results.groups.is_empty());
    let export = results.map(|results| {
        let game = game.clone();
        Callback::from(move |()| {
            files::save_text("penney-class.csv", &sheet(&game, &results).csv());
        })
    });
    let clear = (!entries.text.is_empty())
        .then(|| change_results(&game, Change::Replace(Entries::default())));
    html! {
        <>
            <TextBox text={entries.text} />
            <div class="controls">
                <OpenFile />
                <Button label={say!(results_export)} onclick={export} />
                <ActionButton label={say!(results_clear)} action={clear} />
                <UndoButtons />
            </div>
            <StorageStatus />
            <OtherGames />
        </>
    }
}

#[component]
pub fn UndoButtons() -> Html {
    let game = use_game();
    let saved = use_saved_results();
    let key = game_key(&game);
    let undo = saved.can_undo(&key).then(|| change_results(&game, Change::Undo));
    let redo = saved.can_redo(&key).then(|| change_results(&game, Change::Redo));
    html! {
        <>
            <ActionButton label={say!(undo)} action={undo} />
            <ActionButton label={say!(redo)} action={redo} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TextBoxProps {
    text: Rc<str>,
}

#[component]
fn TextBox(TextBoxProps { text }: &TextBoxProps) -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let is_unfolded = use_state(|| false);
    let lines = text.lines().count();
    let is_folded = lines > MOST_LINES && !*is_unfolded;
    let (value, hint) = if is_folded {
        ("".into(), say!(results_folded, lines))
    } else {
        (text.clone(), say!(results_hint))
    };
    let label = say!(
        results_label,
        first = words::called(&game, 0),
        second = words::called(&game, 1.min(game.players() - 1))
    );
    let ontype =
        dispatch.with(move |text: String| change_results(&game, Change::Type(text.into())));
    let oninput = ontype.reform(|event: InputEvent| events::value(&event));
    // A very long paste is kept out of the box, which would be slow to lay it out.
    let onpaste = Callback::from(move |event: Event| {
        let is_too_long = |pasted: &str| pasted.lines().count() > MOST_LINES;
        if let Some(text) = events::take_paste(&event, is_too_long) {
            ontype.emit(text);
        }
    });
    let unfold = Callback::from(move |()| is_unfolded.set(true));
    html! {
        <>
            <label class="results">
                { label }
                <textarea
                    data-input="results"
                    rows="6"
                    spellcheck="false"
                    placeholder={hint}
                    value={AttrValue::Rc(value)}
                    {oninput}
                    {onpaste}
                />
            </label>
            if is_folded {
                <div class="controls">
                    <Button label={say!(results_unfold)} onclick={unfold} />
                </div>
            }
        </>
    }
}
