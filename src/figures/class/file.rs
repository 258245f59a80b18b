//! Opening a file of results.

use super::results::change_results;
use crate::browser::files;
use crate::context::{use_dispatch, use_game};
use crate::model::results::{Change, Entries, MOST_BYTES};
use crate::model::{Action, Notice};
use crate::ui::{Menu, MenuItem};
use crate::words::say;
use penney::Game;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

/// Kept so that the file can be read again in another encoding.
#[derive(Clone)]
struct Source {
    file: File,
    encoding: &'static str,
}

#[component]
pub fn OpenFile() -> Html {
    let game = use_game();
    let opened = use_state(|| None::<Source>);
    let onread = use_dispatch().with(move |text| replace_results(&game, text));
    let open = {
        let opened = opened.setter();
        Callback::from(move |source: Source| {
            if source.file.size() > MOST_BYTES as f64 {
                onread.emit(None);
                return;
            }
            let onread = onread.clone();
            files::read(&source.file, source.encoding, move |text| onread.emit(text));
            opened.set(Some(source));
        })
    };
    let onchange = {
        let open = open.clone();
        Callback::from(move |event: Event| {
            if let Some(source) = take_chosen_file(&event) {
                open.emit(source);
            }
        })
    };
    html! {
        <>
            <label class="file">
                { say!(results_open) }
                <input type="file" accept=".csv,.tsv,.txt,text/*" {onchange} />
            </label>
            if let Some(source) = &*opened {
                { encoding_menu(source, &open) }
            }
        </>
    }
}

/// Text with a NUL in it came from a binary file.
fn replace_results(game: &Game, text: Option<String>) -> Action {
    match text.filter(|text| !text.contains('\0')) {
        Some(text) => {
            change_results(game, Change::Replace(Entries { text: text.into(), chosen: None }))
        }
        None => Action::Notify(Some(Notice::UnreadableFile)),
    }
}

/// The file, with the encoding that Excel uses for the reader's language.
fn take_chosen_file(event: &Event) -> Option<Source> {
    let input = event.target_unchecked_into::<HtmlInputElement>();
    let file = input.files()?.get(0)?;
    // So that choosing the same file again is still a change.
    input.set_value("");
    let usual = encodings(&say!(encoding_of_excel)).into_iter().find(|item| item.is_chosen)?;
    Some(Source { file, encoding: usual.value })
}

fn encoding_menu(source: &Source, open: &Callback<Source>) -> Html {
    let items = encodings(source.encoding);
    let file = source.file.clone();
    let onchoose = open.reform(move |encoding| Source { file: file.clone(), encoding });
    html! {
        <div class="encoding">
            <Menu<&'static str> label={say!(encoding)} {items} {onchoose} />
            <p class="note">{ say!(encoding_note) }</p>
        </div>
    }
}

fn encodings(chosen: &str) -> Vec<MenuItem<&'static str>> {
    let all = [
        ("windows-1252", say!(encoding_western)),
        ("utf-8", say!(encoding_utf8)),
        ("windows-1250", say!(encoding_central)),
        ("windows-1251", say!(encoding_cyrillic)),
        ("macintosh", say!(encoding_mac)),
        ("gbk", say!(encoding_chinese)),
        ("shift_jis", say!(encoding_japanese)),
    ];
    all.map(|(value, label)| MenuItem {
        value,
        name: value.into(),
        label,
        is_chosen: value == chosen,
    })
    .into()
}
