//! How each row of results was read.

use super::use_results;
use crate::ask::Missing;
use crate::figures::common::GameProps;
use crate::model::results::{Reading, Results};
use crate::ui::{Alert, DataTable, Disclosure, Progress, Scroll};
use crate::words::{self, say};
use penney::Game;
use penney::page::grouped;
use yew::prelude::*;

const MOST_FAULTS: usize = 8;
const UNFOLDED: usize = 60;
const MOST_FOLDED: usize = 500;

#[component]
pub fn RowsUnderstood(GameProps { game }: &GameProps) -> Html {
    let results = match use_results(game) {
        Ok(results) => results,
        Err(Missing::Working(done)) => return html! { <Progress {done} /> },
        Err(Missing::Refused(why)) if game.players() == 2 => {
            return html! { <Alert><p>{ why }</p></Alert> };
        }
        Err(Missing::Refused(_)) => return Html::default(),
    };
    let faults = results.faults().count();
    let (first, rest) = results.rows.split_at(results.rows.len().min(UNFOLDED));
    let folded = &rest[..rest.len().min(MOST_FOLDED)];
    html! {
        <>
            if faults > 0 {
                <Alert>
                    for (line, fault) in results.faults().take(MOST_FAULTS) {
                        <p>{ words::row_fault(game, line, fault) }</p>
                    }
                    if faults > MOST_FAULTS {
                        <p>{ say!(more_faults, count = faults - MOST_FAULTS) }</p>
                    }
                </Alert>
            }
            if !first.is_empty() {
                { rows(game, &results, first) }
            }
            if !rest.is_empty() {
                <Disclosure label={say!(more_rows, shown = folded.len(), all = rest.len())}>
                    { rows(game, &results, folded) }
                </Disclosure>
            }
        </>
    }
}

fn rows(game: &Game, results: &Results, rows: &[(usize, Reading)]) -> Html {
    let header = vec![
        say!(column_line),
        say!(column_read_as),
        words::called(game, 0),
        words::called(game, 1),
    ];
    let wins = |reading: &Reading, player: usize| match reading {
        Reading::Group(group) => grouped(group.wins[player]),
        _ => String::new(),
    };
    html! {
        <Scroll label={say!(rows_understood)}>
            <DataTable class="list understood" {header}>
                for (line, reading) in rows {
                    <tr>
                        <th scope="row">{ *line }</th>
                        <td class={(!reading.is_group()).then_some("note")}>{ read_as(game, results, reading) }</td>
                        <td>{ wins(reading, 0) }</td>
                        <td>{ wins(reading, 1) }</td>
                    </tr>
                }
            </DataTable>
        </Scroll>
    }
}

fn read_as(game: &Game, results: &Results, reading: &Reading) -> String {
    match reading {
        Reading::Group(group) if group.tosses == 0 => words::shortened(&group.name, 40),
        Reading::Group(group) => say!(
            read_as_tosses,
            name = words::shortened(&group.name, 40),
            steps = words::steps(game, group.tosses as u64),
            left = group.left_over,
        ),
        Reading::Title => say!(read_as_title),
        Reading::Header { swapped: false } => say!(read_as_header),
        Reading::Header { swapped: true } => say!(read_as_swapped_header),
        Reading::Total(Some(wins)) if *wins != results.pooled => say!(read_as_wrong_total),
        Reading::Total(_) => say!(read_as_total),
        Reading::Fault(_) => say!(read_as_fault),
    }
}
