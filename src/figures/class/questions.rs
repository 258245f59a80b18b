//! What the teacher must settle before a sheet is pooled. Each answer is one click.

use super::results::{SavedClass, use_class};
use crate::context::use_game;
use crate::figures::common::ActionButton;
use crate::model::Shared;
use crate::model::results::{Answers, Part, Reading, Results, Row};
use crate::ui::Alert;
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

const MOST_ROWS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Shared<Results>,
}

/// A question about the columns comes first, since its answer may mend the rows.
#[component]
pub fn Questions(Props { results }: &Props) -> Html {
    let game = use_game();
    let class = use_class();
    let rows: Vec<&Row> = results.unsettled_rows().collect();
    html! {
        if let Some(part) = results.unsettled_part() {
            <Alert>{ which_columns(&game, &class, part) }</Alert>
        } else if results.lacks_code {
            <Alert><WhichFace /></Alert>
        } else if !rows.is_empty() {
            <Alert>
                for row in rows.iter().take(MOST_ROWS) {
                    { about_row(&class, row) }
                }
                if rows.len() > MOST_ROWS {
                    { about_the_rest(&class, &rows) }
                }
            </Alert>
        } else if !results.remarks.is_empty() {
            <div class="notice remarks">
                for remark in &results.remarks {
                    <p>{ words::remark(remark) }</p>
                }
            </div>
        }
    }
}

fn which_columns(game: &Game, class: &SavedClass, part: &Part) -> Html {
    let [first, second] = [0, 1].map(|player| words::called(game, player));
    let question = if part.offers.is_empty() {
        say!(ask_complete_layout, first, second)
    } else {
        say!(ask_layout, line = part.header_row().unwrap_or(&part.rows[0]).line)
    };
    html! {
        <div class="sheet-question">
            <p>{ question }</p>
            <div class="offers">
                for layout in &part.offers {
                    <ActionButton
                        label={words::layout(game, part, layout)}
                        action={class.answer(|answers| answers.choosing(part, layout.clone()))}
                    />
                }
            </div>
        </div>
    }
}

#[component]
pub fn WhichFace() -> Html {
    let faces = use_game().real_faces();
    let class = use_class();
    let chosen = class.entries().answers.one;
    html! {
        <div class="sheet-question">
            <p>{ say!(ask_one) }</p>
            <div class="controls">
                for face in [0, 1] {
                    <ActionButton
                        label={say!(one_is, face = words::face_name(&faces, face.into()))}
                        pressed={chosen == Some(face)}
                        action={class.answer(|answers| Answers { one: Some(face), ..answers })}
                    />
                }
            </div>
        </div>
    }
}

fn about_row(class: &SavedClass, row: &Row) -> Html {
    let line = row.line;
    let tick = |is_counted| class.answer(|answers| answers.ticking(row, is_counted));
    html! {
        <div class="sheet-question">
            if let Reading::Fault(fault) = &row.reading {
                <p>{ words::row_fault(line, fault) }</p>
                <div class="controls">
                    <ActionButton label={say!(leave_line_out, line)} action={tick(false)} />
                </div>
            } else {
                <p>{ say!(ask_total, line, text = words::quoted(&row.text())) }</p>
                <div class="controls">
                    <ActionButton label={say!(answer_group)} action={tick(true)} />
                    <ActionButton label={say!(answer_total)} action={tick(false)} />
                </div>
            }
        </div>
    }
}

fn about_the_rest(class: &SavedClass, rows: &[&Row]) -> Html {
    let tick_all = |is_counted| {
        class.answer(|answers| {
            rows.iter().fold(answers, |so_far, row| so_far.ticking(row, is_counted))
        })
    };
    let count = rows.len();
    html! {
        <div class="sheet-question">
            <p>{ say!(more_faults, count = count - MOST_ROWS) }</p>
            <div class="controls">
                if rows.iter().all(|row| row.reading == Reading::Doubtful) {
                    <ActionButton label={say!(count_all, count)} action={tick_all(true)} />
                }
                <ActionButton label={say!(leave_all_out, count)} action={tick_all(false)} />
            </div>
        </div>
    }
}
