//! One student's sheet at a time, with the answers folded away.

use super::HomeworkProps;
use super::key::{Answers, FullKey};
use super::sheet::Sheet;
use crate::context::use_look;
use crate::figures::common::ActionButton;
use crate::model::Action;
use crate::model::link::Choice;
use crate::ui::{Disclosure, Menu, MenuItem};
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub(super) fn Preview(HomeworkProps { homework }: &HomeworkProps) -> Html {
    let hidden = use_look().hidden;
    let chosen = use_state(|| 0);
    let students: Vec<_> = (0..homework.sheets.len()).collect();
    let student = (*chosen).min(students.len() - 1);
    let items = MenuItem::for_values(&students, student, words::sheet_name);
    let onchoose = Callback::from(move |student| chosen.set(student));
    let reveal = Action::from(Choice::Hide(false));
    html! {
        <div class="stack sheet-preview">
            <Menu<usize> label={say!(homework_preview)} {items} {onchoose} />
            <Sheet homework={homework.clone()} {student} />
            if hidden {
                <div class="controls">
                    <p class="note">{ say!(homework_hidden) }</p>
                    <ActionButton label={say!(reveal)} action={reveal} />
                </div>
            } else {
                <Disclosure label={say!(homework_worked_key)}>
                    <FullKey homework={homework.clone()} {student} />
                </Disclosure>
                <Disclosure label={say!(homework_all_answers)}>
                    <Answers homework={homework.clone()} />
                </Disclosure>
            }
        </div>
    }
}
