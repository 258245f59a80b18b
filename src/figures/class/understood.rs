//! The sheet as it was read: a tick for each row, and a menu for each column.

use super::questions::{Questions, WhichFace};
use super::results::{use_class, use_results};
use crate::ask::Missing;
use crate::context::{use_dispatch, use_game};
use crate::figures::common::Progress;
use crate::model::Shared;
use crate::model::results::{Part, Reading, Results, Role, Row};
use crate::ui::{Alert, Button, Menu, MenuItem, Scroll};
use crate::words::{self, say};
use yew::prelude::*;

const ROWS_AT_FIRST: usize = 40;
const MORE_ROWS: usize = 400;

#[component]
pub fn RowsUnderstood() -> Html {
    let game = use_game();
    // While an answer is being taken in the table stays, and so does the focus in it.
    let last = use_mut_ref(|| None);
    let results = match use_results(&game) {
        Ok(results) => results,
        Err(Missing::Working(progress)) => match last.borrow().clone() {
            Some(results) => results,
            None => return html! { <Progress {progress} /> },
        },
        Err(Missing::Refused(why)) if game.players() == 2 => {
            return html! { <Alert><p>{ why }</p></Alert> };
        }
        Err(Missing::Refused(_)) => return Html::default(),
    };
    last.replace(Some(results.clone()));
    html! {
        <>
            <Questions results={&results} />
            if results.is_coded && !results.lacks_code {
                <WhichFace />
            }
            <Tables {results} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TablesProps {
    results: Shared<Results>,
}

#[component]
fn Tables(TablesProps { results }: &TablesProps) -> Html {
    let most = use_state(|| ROWS_AT_FIRST);
    let shown = *most;
    let all = results.rows().count();
    let show_more = Callback::from(move |()| most.set(shown + MORE_ROWS));
    let rows_in_each = results.parts.iter().scan(shown, |left, part| {
        let rows = part.rows.len().min(*left);
        *left -= rows;
        (rows > 0).then_some(rows)
    });
    html! {
        <>
            for (place, rows) in rows_in_each.enumerate() {
                <PartTable key={place} {results} {place} {rows} />
            }
            if shown < all {
                <div class="controls">
                    <p class="note">{ say!(rows_shown, shown, all) }</p>
                    <Button label={say!(rows_show_more)} onclick={show_more} />
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PartProps {
    results: Shared<Results>,
    place: usize,
    rows: usize,
}

#[component]
fn PartTable(PartProps { results, place, rows }: &PartProps) -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let class = use_class();
    let part = &results.parts[*place];
    let rows = &part.rows[..*rows];
    let roles = &part.layout.0;
    let is_in_use = |&column: &usize| {
        roles[column] != Role::Ignore
            || rows.iter().any(|row| !text_in(part, row, column).is_empty())
    };
    let columns: Vec<usize> = (0..roles.len()).filter(is_in_use).collect();

    let menu = |&column: &usize| {
        let label = say!(role_of_column, number = column + 1);
        let items =
            MenuItem::for_values(&Role::ALL, roles[column], |role| words::role(&game, role));
        let (class, results, place) = (class.clone(), results.clone(), *place);
        let onchoose = dispatch.with(move |role| {
            let part = &results.parts[place];
            class.answer(|answers| answers.choosing(part, part.layout.clone().giving(column, role)))
        });
        html! { <th key={column} scope="col"><Menu<Role> {label} {items} {onchoose} /></th> }
    };
    let body_row = |(index, row): (usize, &Row)| {
        let is_counted = row.is_ticked();
        let (class, ticked) = (class.clone(), row.clone());
        let onchange = dispatch.with(move |_| class.answer(|it| it.ticking(&ticked, !is_counted)));
        html! {
            <tr key={index} class={row_class(&row.reading)}>
                <th scope="row">
                    <label translate="no">
                        <input
                            type="checkbox"
                            aria-label={say!(count_line, line = row.line)}
                            checked={is_counted}
                            {onchange}
                        />
                        { row.line }
                    </label>
                </th>
                { cells(part, row, &columns) }
                <td>{ words::read_as(&game, results, &row.reading) }</td>
            </tr>
        }
    };
    html! {
        <Scroll label={say!(rows_understood)}>
            <table class="list understood">
                <thead>
                    <tr>
                        <th scope="col">{ say!(column_line) }</th>
                        { for columns.iter().map(menu) }
                        <th scope="col">{ say!(column_read_as) }</th>
                    </tr>
                </thead>
                <tbody>{ for rows.iter().enumerate().map(body_row) }</tbody>
            </table>
        </Scroll>
    }
}

fn cells(part: &Part, row: &Row, columns: &[usize]) -> Html {
    html! {
        if row.stands_alone {
            <td colspan={columns.len().to_string()}>{ words::shortened(&row.text(), 60) }</td>
        } else {
            for &column in columns {
                <td class={(part.layout.0[column] == Role::Ignore).then_some("ignored")}>
                    { text_in(part, row, column) }
                </td>
            }
        }
    }
}

fn row_class(reading: &Reading) -> Option<&'static str> {
    match reading {
        Reading::Group(_) | Reading::Continued => None,
        Reading::Fault(_) | Reading::Doubtful => Some("at-fault"),
        Reading::Title | Reading::Header | Reading::Total { .. } | Reading::LeftOut => {
            Some("uncounted")
        }
    }
}

/// The last column also shows all that lies beyond it.
fn text_in(part: &Part, row: &Row, column: usize) -> String {
    let width = if column + 1 == part.layout.0.len() { 30 } else { 1 };
    let cells = row.cells.iter().skip(column).take(width);
    let cells: Vec<String> = cells.map(|cell| words::shortened(&cell.text, 60)).collect();
    words::shortened(&cells.join(" "), 60)
}
