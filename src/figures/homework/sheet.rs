//! A student's page, which gives nothing away.

use super::StudentProps;
use crate::words::{self, say};
use yew::prelude::*;

#[component]
pub(super) fn Sheet(StudentProps { homework, student }: &StudentProps) -> Html {
    html! {
        <div class="sheet problems">
            <h2>{ words::sheet_title(*student) }</h2>
            <p>{ say!(worksheet_name) }</p>
            <p>{ say!(homework_instructions) }</p>
            <ol>
                for problem in &homework.sheets[*student] {
                    <li>{ words::problem(problem) }</li>
                }
            </ol>
        </div>
    }
}
