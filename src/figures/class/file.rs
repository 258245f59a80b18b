//! Opening a file of results.

use super::results::use_class;
use crate::browser::files::{self, FileFault, SheetText};
use crate::context::use_dispatch;
use crate::model::Action;
use crate::model::results::{Change, Entries, file_mark};
use crate::ui::{Alert, Button};
use crate::words::{self, say};
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Told when the file's rows go in.
    pub onenter: Callback<()>,
}

#[derive(Clone)]
enum Opening {
    Idle,
    Reading,
    Failed(FileFault),
    /// Until the teacher says whether it joins the rows that are there.
    Read {
        name: String,
        sheet: SheetText,
    },
    Entered {
        other_sheets: Vec<String>,
    },
}

#[component]
pub fn OpenFile(Props { onenter }: &Props) -> Html {
    let dispatch = use_dispatch();
    let class = use_class();
    let opening = use_state(|| Opening::Idle);
    let Entries { text, answers } = class.entries();
    let has_rows = !text.trim().is_empty();

    let enter = {
        let (opening, onenter) = (opening.setter(), onenter.clone());
        Callback::from(move |(action, sheet): (Action, SheetText)| {
            dispatch.send(action);
            onenter.emit(());
            opening.set(Opening::Entered { other_sheets: sheet.other_sheets });
        })
    };
    let replace = {
        let class = class.clone();
        enter.reform(move |sheet: SheetText| {
            let answers = answers.clone().for_another_sheet();
            (class.change(Change::Replace(Entries { text: (*sheet.text).into(), answers })), sheet)
        })
    };
    // Rows may be typed while the file is being read, so this waits for the next render.
    let ready = match &*opening {
        Opening::Read { sheet, .. } if !has_rows => Some((replace.clone(), sheet.clone())),
        _ => None,
    };
    use_effect_with(ready.is_some(), |_| {
        if let Some((replace, sheet)) = ready {
            replace.emit(sheet);
        }
    });
    let onchange =
        use_callback(opening.setter(), |event: Event, opening| {
            let Some(file) = take_chosen_file(&event) else { return };
            let opening = opening.clone();
            opening.set(Opening::Reading);
            spawn_local(async move {
                let read = files::read_sheet(&file).await;
                opening.set(read.map_or_else(Opening::Failed, |sheet| Opening::Read {
                    name: file.name(),
                    sheet,
                }));
            });
        });

    let status = match (*opening).clone() {
        Opening::Reading => html! { <p class="note" aria-busy="true">{ say!(file_reading) }</p> },
        Opening::Failed(fault) => html! { <Alert><p>{ fault_in_words(fault) }</p></Alert> },
        Opening::Read { name, sheet } if has_rows => {
            let lines = format!("{}\n{}", file_mark(&name), sheet.text.trim_end());
            let added = (class.change(Change::Append(lines)), sheet.clone());
            let add = enter.reform(move |()| added.clone());
            let replace = replace.reform(move |()| sheet.clone());
            let cancel = Callback::from(move |()| opening.set(Opening::Idle));
            html! {
                <Alert>
                    <p>{ say!(file_add_or_replace, name = words::quoted(&name)) }</p>
                    <div class="controls">
                        <Button label={say!(file_add)} onclick={add} />
                        <Button label={say!(file_replace)} onclick={replace} />
                        <Button label={say!(file_cancel)} onclick={cancel} />
                    </div>
                </Alert>
            }
        }
        Opening::Entered { other_sheets } if !other_sheets.is_empty() => {
            let names = words::with_commas(other_sheets.iter().map(|name| words::quoted(name)));
            html! { <div class="notice remarks"><p>{ say!(file_other_sheets, names) }</p></div> }
        }
        Opening::Idle | Opening::Read { .. } | Opening::Entered { .. } => Html::default(),
    };
    html! {
        <>
            <label class="file">
                { say!(results_open) }
                <input type="file" accept=".csv,.tsv,.txt,.xlsx,.xls,text/*" {onchange} />
            </label>
            <div class="file-status">{ status }</div>
        </>
    }
}

fn take_chosen_file(event: &Event) -> Option<File> {
    let input = event.target_unchecked_into::<HtmlInputElement>();
    let file = input.files()?.get(0)?;
    // So that choosing the same file again is still a change.
    input.set_value("");
    Some(file)
}

fn fault_in_words(fault: FileFault) -> String {
    match fault {
        FileFault::TooLarge => say!(file_too_large),
        FileFault::NotASheet => say!(file_not_a_sheet),
        FileFault::ReaderNotLoaded => say!(file_reader_not_loaded),
    }
}
