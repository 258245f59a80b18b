//! The box that results are typed or pasted into, and the buttons that act on them all.

use super::carry_over::OtherGames;
use super::file::OpenFile;
use super::keeping::WhereKept;
use super::{changing, filed_as, sheet, use_sound_results};
use crate::browser::files;
use crate::context::{use_dispatch, use_game, use_saved_results};
use crate::figures::common::ActionButton;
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
    let entries = use_saved_results().entries(&filed_as(&game));
    let export =
        use_sound_results(&game).ok().filter(|results| !results.groups.is_empty()).map(|results| {
            let game = game.clone();
            Callback::from(move |()| {
                files::save_text("penney-class.csv", &sheet(&game, &results).csv())
            })
        });
    let clear =
        (!entries.text.is_empty()).then(|| changing(&game, Change::Replace(Entries::default())));
    html! {
        <>
            <TextBox text={entries.text} />
            <div class="controls">
                <OpenFile />
                <Button label={say!(results_export)} onclick={export} />
                <ActionButton label={say!(results_clear)} action={clear} />
                <UndoButtons />
            </div>
            <WhereKept />
            <OtherGames />
        </>
    }
}

#[component]
pub fn UndoButtons() -> Html {
    let game = use_game();
    let saved = use_saved_results();
    let query = filed_as(&game);
    html! {
        <>
            <ActionButton label={say!(undo)} action={saved.can_undo(&query).then(|| changing(&game, Change::Undo))} />
            <ActionButton label={say!(redo)} action={saved.can_redo(&query).then(|| changing(&game, Change::Redo))} />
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
    let is_wanted = use_state(|| false);
    let lines = text.lines().count();
    let is_folded = lines > MOST_LINES && !*is_wanted;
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
    let retype = dispatch.with(move |text: String| changing(&game, Change::Type(text.into())));
    let oninput = retype.reform(|event: InputEvent| events::value(&event));
    let onpaste = move |event: Event| {
        events::take_paste(&event, |pasted| pasted.lines().count() > MOST_LINES)
            .into_iter()
            .for_each(|text| retype.emit(text));
    };
    html! {
        <>
            <label class="results">
                { label }
                <textarea data-input="results" rows="6" spellcheck="false" placeholder={hint} value={AttrValue::Rc(value)} {oninput} {onpaste} />
            </label>
            if is_folded {
                <div class="controls">
                    <Button label={say!(results_unfold)} onclick={Callback::from(move |()| is_wanted.set(true))} />
                </div>
            }
        </>
    }
}
