//! The sheet as it was read: its rows, what each column was taken for, and what is wrong or odd.

use super::{changing, use_results};
use crate::ask::Missing;
use crate::context::{use_dispatch, use_game};
use crate::figures::common::ActionButton;
use crate::figures::common::Progress;
use crate::model::Shared;
use crate::model::results::{Change, Doubt, Reading, Results, Role, Row};
use crate::ui::{Alert, Button, Menu, MenuItem, Scroll};
use crate::words::{self, say};
use yew::prelude::*;

const MOST_FAULTS: usize = 8;
const UNFOLDED: usize = 40;

#[component]
pub fn RowsUnderstood() -> Html {
    let game = use_game();
    match use_results(&game) {
        Ok(results) if results.rows.is_empty() => Html::default(),
        Ok(results) => html! { <><Concerns results={&results} /><SheetTable {results} /></> },
        Err(Missing::Working(progress)) => html! { <Progress {progress} /> },
        Err(Missing::Refused(why)) if game.players() == 2 => {
            html! { <Alert><p>{ why }</p></Alert> }
        }
        Err(Missing::Refused(_)) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Shared<Results>,
}

/// A question about the columns comes first, since its answer may mend the rows.
#[component]
pub fn Concerns(Props { results }: &Props) -> Html {
    let game = use_game();
    let faults = results.faults().count();
    html! {
        if let Some(doubt) = &results.columns.doubt {
            <Alert>
                <p>{ words::doubt(&game, doubt) }</p>
                if *doubt != Doubt::Incomplete {
                    <div class="controls">
                        <ActionButton label={say!(doubt_confirm)} action={changing(&game, Change::Choose(results.columns.confirmed()))} />
                    </div>
                }
            </Alert>
        } else if faults > 0 {
            <Alert>
                for (line, fault) in results.faults().take(MOST_FAULTS) {
                    <p>{ words::row_fault(line, fault) }</p>
                }
                if faults > MOST_FAULTS {
                    <p>{ say!(more_faults, count = faults - MOST_FAULTS) }</p>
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

#[component]
fn SheetTable(Props { results }: &Props) -> Html {
    let game = use_game();
    let is_unfolded = use_state(|| false);
    let is_kept = |row: &&Row| !row.cells.is_empty();
    let most = if *is_unfolded { 10 * UNFOLDED } else { UNFOLDED };
    let rows = Vec::from_iter(results.rows.iter().filter(is_kept).take(most));
    let has_more = !*is_unfolded && results.rows.len() > UNFOLDED;
    let roles = &results.columns.roles;
    let is_used = |&column: &usize| {
        roles[column] != Role::Ignore
            || rows.iter().any(|row| !shown(results, row, column).is_empty())
    };
    let columns = Vec::from_iter((0..roles.len()).filter(is_used));
    html! {
        <>
            <Scroll label={say!(rows_understood)}>
                <table class="list understood">
                    <thead>
                        <tr>
                            <th scope="col">{ say!(column_line) }</th>
                            for &column in &columns {
                                <th key={column} scope="col"><RoleMenu {results} {column} /></th>
                            }
                            <th scope="col">{ say!(column_read_as) }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for row in &rows {
                            <tr class={row_class(&row.reading)}>
                                <th scope="row">{ row.line }</th>
                                if row.is_free {
                                    <td colspan={columns.len().to_string()}>{ words::shortened(&row.cells.join(", "), 60) }</td>
                                } else {
                                    for &column in &columns {
                                        <td class={(roles[column] == Role::Ignore).then_some("ignored")}>{ shown(results, row, column) }</td>
                                    }
                                }
                                <td>{ words::read_as(&game, results, &row.reading) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </Scroll>
            if rows.len() < results.rows.len() {
                <div class="controls">
                    <p class="note">{ say!(rows_shown, shown = rows.len(), all = results.rows.len()) }</p>
                    if has_more {
                        <Button label={say!(rows_show_more)} onclick={Callback::from(move |()| is_unfolded.set(true))} />
                    }
                </div>
            }
        </>
    }
}

fn row_class(reading: &Reading) -> Option<&'static str> {
    match reading {
        Reading::Group(_) | Reading::Continued => None,
        Reading::Fault(_) => Some("at-fault"),
        _ => Some("uncounted"),
    }
}

/// The last column also shows all that lies beyond it.
fn shown(results: &Results, row: &Row, column: usize) -> String {
    let columns = &results.columns;
    let shift =
        if matches!(row.reading, Reading::Header { .. }) { columns.header_shift } else { 0 };
    let Some(first) = column.checked_sub(shift) else { return String::new() };
    let width = if column + 1 == columns.roles.len() { 30 } else { 1 };
    let cells = Vec::from_iter(
        row.cells.iter().skip(first).take(width).map(|cell| words::shortened(cell, 60)),
    );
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
    let (columns, column) = (results.columns.clone(), *column);
    let items = Role::ALL.map(|value| MenuItem {
        value,
        name: words::role(&game, value),
        label: words::role(&game, value),
        is_chosen: value == columns.roles[column],
    });
    let onchoose =
        dispatch.with(move |role| changing(&game, Change::Choose(columns.giving(column, role))));
    html! { <Menu<Role> label={say!(role_of_column, number = column + 1)} items={Vec::from(items)} {onchoose} /> }
}
