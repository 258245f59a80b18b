//! The game as an absorbing Markov chain, for a course.

use super::toy::{button, changing};
use crate::ask::questions::MatricesOf;
use crate::ask::use_follow_up;
use crate::context::{use_dispatch, use_look};
use crate::export::{Cell, Sheet, matrices_in_numpy, matrix_in_latex};
use crate::figures::common::{Frame, GameProps, copy, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::ui::{Button, DataTable, Literal, Scroll};
use crate::words::{self, say};
use num_traits::Zero;
use penney::page::{Block, Nodes};
use yew::prelude::*;

#[component]
pub fn Matrix(GameProps { game }: &GameProps) -> Html {
    let (look, dispatch) = (use_look(), use_dispatch());
    // The matrix on show, and the cell that was last pointed at.
    let state = use_state(|| (Block::P, None));
    let laid_out = use_graph(game, Nodes::Matched, true);
    let matrices = use_follow_up(laid_out.clone().map(MatricesOf));
    let (laid_out, matrices) = (ready!(laid_out), ready!(matrices));
    let ((graph, _), (block, lit)) = (&*laid_out, *state);
    let name =
        |node: usize| if look.numbered { node.to_string() } else { words::node_name(graph, node) };
    let (letter, rows, columns) =
        (format!("{block:?}"), matrices.rows(block), matrices.columns(block));
    let entry = |from, to| matrices.entry(block, from, to);
    let caption = match lit {
        None => say!(matrix_meaning, block = &letter),
        Some((from, to)) => {
            say!(
                matrix_entry,
                block = &letter,
                from = name(from),
                to = name(to),
                value = words::amount(&entry(from, to))
            )
        }
    };
    let cell = |from: usize, to: usize| {
        let (value, point) =
            (entry(from, to), changing(&state, move |(_, lit)| *lit = Some((from, to))));
        let class = classes!(
            value.is_zero().then_some("nought"),
            (lit == Some((from, to))).then_some("lit")
        );
        html! {
            <td>
                <button type="button" tabindex="0" {class} onpointerenter={point.reform(|_| ())} onfocus={point.reform(|_| ())}>
                    <Literal text={value.to_string()} />
                </button>
            </td>
        }
    };
    let header =
        Vec::from_iter([letter.clone()].into_iter().chain(columns.iter().map(|&to| name(to))));
    let cells = |&from: &usize| {
        let entries =
            columns.iter().map(|&to| entry(from, to)).map(|it| Cell::number(it.to_string(), &it));
        [name(from).into()].into_iter().chain(entries).collect()
    };
    let sheet = Sheet::of_cells(header.clone(), rows.iter().map(cells).collect());
    let is_one_toss = matches!(block, Block::P | Block::Q | Block::R);
    html! {
        <Frame {caption} is_live=true sheet={Callback::from(move |()| Ok(sheet.clone()))}>
            <div class="controls">
                <div class="segments">
                    for other in Block::ALL {
                        <Button label={format!("{other:?}")} pressed={other == block} onclick={changing(&state, move |it| *it = (other, None))} />
                    }
                </div>
                if look.is_in_view() {
                    { button(say!(matrix_copy, format = "LaTeX"), Some(copy(&dispatch, matrix_in_latex(graph, &matrices, block).into()))) }
                    { button(say!(matrix_copy, format = "NumPy"), Some(copy(&dispatch, matrices_in_numpy(graph, &matrices).into()))) }
                }
            </div>
            <div class="beside">
                <Scroll label={say!(title_matrix)}>
                    <DataTable class="matrix" {header}>
                        for &from in &rows {
                            <tr><th scope="row" translate="no">{ name(from) }</th>{ for columns.iter().map(|&to| cell(from, to)) }</tr>
                        }
                    </DataTable>
                </Scroll>
                <div class="wide">
                    <DeBruijnGraph
                        laid_out={&laid_out}
                        purpose={Purpose::Illustration}
                        chances={Chances::Only(Vec::new())}
                        summary={say!(title_graph)}
                        is_duel=false
                        lit={lit.filter(|_| is_one_toss)}
                        here={lit.filter(|_| !is_one_toss).map(|(_, to)| to)}
                    />
                </div>
            </div>
        </Frame>
    }
}
