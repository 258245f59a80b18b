//! Every pair as a button, in a table that the arrow keys move through.

use super::axes::{Cell, FIRST_CELL, is_dense};
use super::header::Header;
use super::pair::Pair;
use crate::model::Shared;
use crate::ui::events;
use crate::words::say;
use penney::Table;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    pub chosen: Option<Cell>,
    pub mirror: Option<Cell>,
}

/// Where the arrow keys have moved the focus.
#[derive(Clone, Copy, PartialEq)]
struct Moved {
    to: Cell,
    /// The move is ignored once another game is chosen.
    while_chosen: Option<Cell>,
}

#[component]
pub fn Grid(&Props { ref table, chosen, mirror }: &Props) -> Html {
    let moved = use_state_eq(|| None);
    let size = table.patterns().len();
    let fits = |(row, column): Cell| row < size && column < size;
    // The one cell that Tab stops at.
    let tab_stop = match *moved {
        Some(Moved { to, while_chosen }) if while_chosen == chosen && fits(to) => to,
        _ => chosen.unwrap_or(FIRST_CELL),
    };
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some(to) = events::cell_after_key(&event, tab_stop, size, 1) {
            events::focus_cell(&event, to);
            moved.set(Some(Moved { to, while_chosen: chosen }));
        }
    });
    let class =
        classes!("pairs", is_dense(table).then_some("dense"), (size <= 4).then_some("sparse"));
    let (chosen_row, chosen_column) = chosen.unzip();
    html! {
        <div class="scroll">
            <table {class} role="grid" aria-label={say!(table_name)} translate="no" {onkeydown}>
                <thead>
                    <tr>
                        <td />
                        for index in 0..size {
                            <Header
                                {table}
                                {index}
                                scope="col"
                                is_chosen={chosen_column == Some(index)}
                            />
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in 0..size {
                        <tr>
                            <Header
                                {table}
                                index={row}
                                scope="row"
                                is_chosen={chosen_row == Some(row)}
                            />
                            for column in 0..size {
                                <Pair
                                    {table}
                                    at={(row, column)}
                                    is_chosen={chosen == Some((row, column))}
                                    is_mirror={mirror == Some((row, column))}
                                    is_tab_stop={tab_stop == (row, column)}
                                />
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
