//! The answers, and the working behind them.

use super::{HomeworkProps, StudentProps};
use crate::model::Shared;
use crate::ui::{DataTable, Typeset};
use crate::words::{self, Row, Symbol, say};
use penney::page::Homework;
use yew::prelude::*;

/// Tables of this many sheets stand side by side, so that a class fits on a page.
const SHEETS_IN_A_TABLE: usize = 10;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub homework: Shared<Homework>,
    /// How many students' working to draw so far.
    pub drawn: usize,
}

/// For the printer.
#[component]
pub(super) fn WholeKey(Props { homework, drawn }: &Props) -> Html {
    html! {
        <div class="sheet homework-key">
            <h2>{ say!(homework_key) }</h2>
            <p>{ words::assignment_name(homework.assignment) }</p>
            <Answers homework={homework.clone()} />
            <p>{ words::keys_meaning() }</p>
            for student in 0..*drawn {
                <BriefKey
                    key={student}
                    homework={homework.clone()}
                    {student}
                />
            }
        </div>
    }
}

#[component]
pub(super) fn Answers(HomeworkProps { homework }: &HomeworkProps) -> Html {
    let header = words::marking_header(homework.questions());
    let numbered: Vec<(usize, _)> = (1..).zip(&homework.sheets).collect();
    html! {
        <div class="marking">
            for sheets in numbered.chunks(SHEETS_IN_A_TABLE) {
                <DataTable class="list" header={header.clone()}>
                    for (number, problems) in sheets {
                        <tr translate="no">
                            <th scope="row">{ *number }</th>
                            for problem in *problems {
                                <td>{ problem.answer().to_string() }</td>
                            }
                        </tr>
                    }
                </DataTable>
            }
        </div>
    }
}

#[component]
fn BriefKey(StudentProps { homework, student }: &StudentProps) -> Html {
    html! {
        <div class="brief-key">
            <h3>{ words::sheet_name(*student) }</h3>
            <ol>
                for problem in &homework.sheets[*student] {
                    <li>
                        <p>{ words::problem_in_brief(problem) }</p>
                        { equations(&words::brief_key(problem)) }
                    </li>
                }
            </ol>
        </div>
    }
}

#[component]
pub(super) fn FullKey(StudentProps { homework, student }: &StudentProps) -> Html {
    html! {
        <>
            for (question, problem) in homework.sheets[*student].iter().enumerate() {
                <section>
                    <h3>{ words::question_name(question) }</h3>
                    <p>{ words::key_meaning(problem) }</p>
                    <ol class="working">
                        for (sentence, rows) in words::full_key(problem) {
                            <li>
                                <p>{ sentence }</p>
                                { equations(&rows) }
                            </li>
                        }
                    </ol>
                </section>
            }
            <p class="note">{ say!(homework_checked) }</p>
        </>
    }
}

fn equations(rows: &[Row]) -> Html {
    html! {
        for row in rows {
            <div class="equation" translate="no">
                for piece in words::unbroken_pieces(row) {
                    <span class="unbroken">{ for piece.iter().map(symbol) }</span>
                    { " " }
                }
            </div>
        }
    }
}

/// A class's key has tens of thousands, so only a fraction gets an element.
fn symbol(symbol: &Symbol) -> Html {
    match symbol {
        Symbol::Number(value) if value.is_integer() => value.to_string().into(),
        Symbol::Number(value) => html! { <Typeset value={value.clone()} /> },
        Symbol::Text(text) => text.clone().into(),
        Symbol::At(function, node) => format!("{function}({node})").into(),
        Symbol::Joint(sign) => format!(" {sign} ").into(),
        Symbol::Sign(sign) => sign.to_string().into(),
    }
}
