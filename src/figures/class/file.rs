//! Opening a file of results.

use super::changing;
use crate::browser::files;
use crate::context::{use_dispatch, use_game};
use crate::model::results::{Change, Entries, MOST_BYTES};
use crate::model::{Action, Notice};
use crate::ui::{Menu, MenuItem};
use crate::words::say;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

#[component]
pub fn OpenFile() -> Html {
    let game = use_game();
    let opened = use_state(|| None::<(File, &'static str)>);
    let take = use_dispatch().with(move |text: Option<String>| {
        match text.filter(|text| !text.contains('\0')) {
            Some(text) => {
                changing(&game, Change::Replace(Entries { text: text.into(), chosen: None }))
            }
            None => Action::Notify(Some(Notice::UnreadableFile)),
        }
    });
    let remember = opened.setter();
    let read = Callback::from(move |(file, encoding): (File, &'static str)| {
        if file.size() > MOST_BYTES as f64 {
            return take.emit(None);
        }
        let take = take.clone();
        files::read(&file, encoding, move |text| take.emit(text));
        remember.set(Some((file, encoding)));
    });
    let onchange = read.filter_reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files()?.get(0)?;
        // So that choosing the same file again is still a change.
        input.set_value("");
        let items = encodings(&say!(encoding_of_excel));
        Some((file, items.iter().find(|item| item.is_chosen)?.value))
    });
    html! {
        <>
            <label class="file">
                { say!(results_open) }
                <input type="file" accept=".csv,.tsv,.txt,text/*" onchange={move |event| _ = onchange.emit(event)} />
            </label>
            if let Some((file, chosen)) = (*opened).clone() {
                <div class="encoding">
                    <Menu<&'static str> label={say!(encoding)} items={encodings(chosen)} onchoose={read.reform(move |encoding| (file.clone(), encoding))} />
                    <p class="note">{ say!(encoding_note) }</p>
                </div>
            }
        </>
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
