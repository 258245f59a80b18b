//! Every pair as a button.

use super::{Cell, ROOMY, heading};
use crate::context::{Placement, use_dispatch, use_look};
use crate::layout::heat_class;
use crate::model::{Action, AnswerName, Shared};
use crate::ui::{Typeset, events};
use crate::words::{self, Written, say};
use penney::{Fraction, Table};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    pub chosen: Option<Cell>,
    pub mirror: Option<Cell>,
}

#[component]
pub fn Grid(Props { table, chosen, mirror }: &Props) -> Html {
    let look = use_look();
    let size = table.patterns().len();
    // The one cell that Tab stops at. The arrow keys move it, until another game is chosen.
    let moved = use_state_eq(|| None);
    let since_chosen =
        moved.filter(|&(then, (row, column))| then == *chosen && row < size && column < size);
    let stop = since_chosen.map(|(_, cell)| cell).or(*chosen).unwrap_or((0, 1));
    let then = *chosen;
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(cell) = events::moved(&event, stop, size, 1) {
            events::focus_cell(&event, cell);
            moved.set(Some((then, cell)));
        }
    };
    html! {
        <div class="scroll">
            <table class={classes!("pairs", (size > ROOMY).then_some("dense"))} role="grid" aria-label={say!(table_name)} translate="no" {onkeydown}>
                <thead>
                    <tr>
                        <td />
                        for column in 0..size {
                            <th scope="col">
                                <span>{ table.written(column) }</span>
                                if look.numbered {
                                    <span class="number">{ " " }{ column }</span>
                                }
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for row in 0..size {
                        <tr>
                            <th scope="row">{ heading(table, row, look) }</th>
                            for at in (0..size).map(|column| (row, column)) {
                                <Pair {table} {at} is_chosen={*chosen == Some(at)} is_mirror={*mirror == Some(at)} is_stop={stop == at} />
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PairProps {
    table: Shared<Table>,
    at: Cell,
    is_chosen: bool,
    is_mirror: bool,
    is_stop: bool,
}

#[component]
fn Pair(PairProps { table, at: (row, column), is_chosen, is_mirror, is_stop }: &PairProps) -> Html {
    let look = use_look();
    let dispatch = use_dispatch();
    let (opening, reply) = (table.spelt(*row), table.spelt(*column));
    let solved = table.rows().get(*row);
    let odds = solved.and_then(|row| row.odds[*column].as_ref());
    let is_best = solved.is_some_and(|row| row.best_column() == *column);
    let class = classes!(
        solved.map(|row| heat_class(row.edges[*column].into())),
        is_best.then_some("best"),
        is_chosen.then_some("chosen"),
        is_mirror.then_some("mirror"),
    );
    let (chance, shown) = match odds {
        Some(odds) => {
            fitted(&odds.wins[1], look.chance(&odds.wins[1]), table.patterns().len() > ROOMY)
        }
        None => ("·".into(), "·".into()),
    };
    let label = {
        let (opening, reply) = (table.written(*row), table.written(*column));
        match is_best {
            true => say!(table_cell_best, chance, reply, opening),
            false => say!(table_cell, chance, reply, opening),
        }
    };
    let race = Action::race(opening.clone(), reply.clone());
    let answer = odds.filter(|_| look.placement != Placement::Preview);
    html! {
        <td>
            <button
                type="button"
                {class}
                tabindex={if *is_stop { "0" } else { "-1" }}
                aria-label={label}
                onclick={odds.map(|_| dispatch.with(move |_| race.clone()))}
                data-answer={answer.map(|_| AnswerName::Cell { opening, reply }.to_string())}
                data-value={answer.map(|odds| words::machine(&odds.wins[1], odds))}
            >
                { shown }
            </button>
        </td>
    }
}

/// A chance as text, and set so as to fit its cell: as `said`, stacked, or as a whole percentage.
fn fitted(chance: &Fraction, said: String, is_dense: bool) -> (String, Html) {
    let room = if is_dense { 5 } else { 4 };
    if said.len() <= room && !said.ends_with('%') {
        return (said.clone(), said.into());
    }
    if said.contains('/') && !is_dense {
        return (said, html! { <Typeset value={chance.clone()} /> });
    }
    let percent = words::whole_percent(chance);
    let class = (percent.len() > 3 && !is_dense).then_some("squeezed");
    (percent.clone(), html! { <span {class}>{ percent }</span> })
}
