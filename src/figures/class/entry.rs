//! The box that results are typed or pasted into, and the buttons that act on them all.

use super::carry_over::OtherGames;
use super::file::OpenFile;
use super::results::{sheet, use_class, use_results, use_sound_results};
use super::secret::use_reveal_on_entry;
use super::storage::StorageStatus;
use crate::browser::files;
use crate::context::{use_dispatch, use_game};
use crate::figures::common::ActionButton;
use crate::model::results::{Change, Entries};
use crate::ui::{Button, events};
use crate::words::{self, say};
use yew::prelude::*;

/// A browser takes about a second to lay out this many lines in a box.
const MOST_LINES: usize = 15_000;

#[component]
pub fn ResultsBox() -> Html {
    let game = use_game();
    let class = use_class();
    let onenter = use_reveal_on_entry();
    let results = use_sound_results(&game).ok().filter(|results| !results.groups.is_empty());
    let export = results.map(|results| {
        Callback::from(move |()| {
            files::save_text("penney-class.csv", &sheet(&game, &results).csv());
        })
    });
    let Entries { text, answers } = class.entries();
    let cleared = Entries { text: "".into(), answers: answers.for_another_sheet() };
    let clear = (!text.is_empty()).then(|| class.change(Change::Replace(cleared)));
    let slot = class.all.get(&class.key);
    let is_new = text.is_empty() && slot.history.undo.is_empty() && slot.history.redo.is_empty();
    html! {
        <>
            <TextBox onenter={&onenter} />
            <div class="controls">
                <OpenFile key={&*class.key} {onenter} />
                <div key="changes" class="controls">
                    if !is_new {
                        <Button label={say!(results_export)} onclick={export} />
                        <ActionButton label={say!(results_clear)} action={clear} />
                        <UndoButtons />
                    }
                </div>
            </div>
        </>
    }
}

/// Where this class's results are kept, and which other games have some.
#[component]
pub fn ResultsKept() -> Html {
    html! {
        <>
            <StorageStatus />
            <OtherGames />
        </>
    }
}

#[component]
pub fn UndoButtons() -> Html {
    let class = use_class();
    let undo =
        (!class.all.get(&class.key).history.undo.is_empty()).then(|| class.change(Change::Undo));
    let redo =
        (!class.all.get(&class.key).history.redo.is_empty()).then(|| class.change(Change::Redo));
    html! {
        <>
            <ActionButton label={say!(undo)} action={undo} />
            <ActionButton label={say!(redo)} action={redo} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TextBoxProps {
    onenter: Callback<()>,
}

#[component]
fn TextBox(TextBoxProps { onenter }: &TextBoxProps) -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let class = use_class();
    let text = class.entries().text;
    let results = use_results(&game);
    let is_unfolded = use_state(|| false);
    let lines = text.lines().count();
    let is_folded = lines > MOST_LINES && !*is_unfolded;
    let (value, hint) = if is_folded {
        ("".into(), say!(results_folded, lines))
    } else {
        (text, say!(results_hint))
    };
    // A new row goes under the last header, and must follow its order.
    let last_part = results.as_ref().ok().and_then(|results| results.parts.last());
    let order =
        if last_part.is_some_and(|part| part.layout.is_reversed()) { [1, 0] } else { [0, 1] };
    let [first, second] = order.map(|player| words::called(&game, player.min(game.players() - 1)));
    let label = say!(results_label, first, second);
    let onenter = onenter.clone();
    let ontype = Callback::from(move |text: String| {
        dispatch.send(class.change(Change::Type(text.into())));
        onenter.emit(());
    });
    let oninput = ontype.reform(|event: InputEvent| events::value(&event));
    // A very long paste is kept out of the box, which would be slow to lay it out.
    let onpaste = Callback::from(move |event: Event| {
        let is_too_long = |pasted: &str| !is_folded && pasted.lines().count() > MOST_LINES;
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
                    readonly={is_folded}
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
