//! The sheet as it was read: its rows, and what each column was taken for.

use super::concerns::Concerns;
use super::results::{change_results, use_results};
use crate::ask::Missing;
use crate::context::{use_dispatch, use_game};
use crate::figures::common::Progress;
use crate::model::Shared;
use crate::model::results::{Change, Reading, Results, Role, Row};
use crate::ui::{Alert, Button, Menu, MenuItem, Scroll};
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

const ROWS_AT_FIRST: usize = 40;
const ROWS_WHEN_EXPANDED: usize = 400;

#[component]
pub fn RowsUnderstood() -> Html {
    let game = use_game();
    match use_results(&game) {
        Ok(results) if results.rows.is_empty() => Html::default(),
        Ok(results) => html! {
            <>
                <Concerns results={&results} />
                <SheetTable {results} />
            </>
        },
        Err(Missing::Working(progress)) => html! { <Progress {progress} /> },
        Err(Missing::Refused(why)) if game.players() == 2 => {
            html! { <Alert><p>{ why }</p></Alert> }
        }
        Err(Missing::Refused(_)) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct SheetTableProps {
    results: Shared<Results>,
}

#[component]
fn SheetTable(SheetTableProps { results }: &SheetTableProps) -> Html {
    let game = use_game();
    let is_expanded = use_state(|| false);
    let most = if *is_expanded { ROWS_WHEN_EXPANDED } else { ROWS_AT_FIRST };
    let all = results.rows.len();
    let rows: Vec<&Row> =
        results.rows.iter().filter(|row| !row.cells.is_empty()).take(most).collect();
    let columns = columns_in_use(results, &rows);
    let can_expand = !*is_expanded && all > ROWS_AT_FIRST;
    let expand = Callback::from(move |()| is_expanded.set(true));
    html! {
        <>
            <Scroll label={say!(rows_understood)}>
                <table class="list understood">
                    <thead>{ header_row(results, &columns) }</thead>
                    <tbody>
                        for row in &rows {
                            { body_row(&game, results, row, &columns) }
                        }
                    </tbody>
                </table>
            </Scroll>
            if rows.len() < all {
                <div class="controls">
                    <p class="note">{ say!(rows_shown, shown = rows.len(), all) }</p>
                    if can_expand {
                        <Button label={say!(rows_show_more)} onclick={expand} />
                    }
                </div>
            }
        </>
    }
}

/// Those that have a role, or some text in these rows.
fn columns_in_use(results: &Results, rows: &[&Row]) -> Vec<usize> {
    let roles = &results.columns.roles;
    let has_text = |column| rows.iter().any(|row| !cell_text(results, row, column).is_empty());
    (0..roles.len()).filter(|&column| roles[column] != Role::Ignore || has_text(column)).collect()
}

fn header_row(results: &Shared<Results>, columns: &[usize]) -> Html {
    html! {
        <tr>
            <th scope="col">{ say!(column_line) }</th>
            for &column in columns {
                <th key={column} scope="col"><RoleMenu {results} {column} /></th>
            }
            <th scope="col">{ say!(column_read_as) }</th>
        </tr>
    }
}

fn body_row(game: &Game, results: &Results, row: &Row, columns: &[usize]) -> Html {
    let cell = |&column: &usize| {
        let class = (results.columns.roles[column] == Role::Ignore).then_some("ignored");
        html! { <td {class}>{ cell_text(results, row, column) }</td> }
    };
    html! {
        <tr class={row_class(&row.reading)}>
            <th scope="row" translate="no">{ row.line }</th>
            if row.is_free {
                <td colspan={columns.len().to_string()}>
                    { words::shortened(&row.cells.join(", "), 60) }
                </td>
            } else {
                { for columns.iter().map(cell) }
            }
            <td>{ words::read_as(game, results, &row.reading) }</td>
        </tr>
    }
}

fn row_class(reading: &Reading) -> Option<&'static str> {
    match reading {
        Reading::Group(_) | Reading::Continued => None,
        Reading::Fault(_) => Some("at-fault"),
        Reading::Title | Reading::Header { .. } | Reading::Total(_) | Reading::UnlabelledTotal => {
            Some("uncounted")
        }
    }
}

/// The last column also shows all that lies beyond it.
fn cell_text(results: &Results, row: &Row, column: usize) -> String {
    let columns = &results.columns;
    let shift =
        if matches!(row.reading, Reading::Header { .. }) { columns.header_shift } else { 0 };
    let Some(first) = column.checked_sub(shift) else { return String::new() };
    let width = if column + 1 == columns.roles.len() { 30 } else { 1 };
    let cells: Vec<String> =
        row.cells.iter().skip(first).take(width).map(|cell| words::shortened(cell, 60)).collect();
    words::shortened(&cells.join(" "), 60)
}

#[derive(PartialEq, Properties)]
struct RoleProps {
    results: Shared<Results>,
    column: usize,
}

#[component]
fn RoleMenu(RoleProps { results, column }: &RoleProps) -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let columns = results.columns.clone();
    let column = *column;
    let label = say!(role_of_column, number = column + 1);
    let items =
        MenuItem::for_values(&Role::ALL, columns.roles[column], |role| words::role(&game, role));
    let onchoose = dispatch
        .with(move |role| change_results(&game, Change::Choose(columns.giving(column, role))));
    html! { <Menu<Role> {label} {items} {onchoose} /> }
}
