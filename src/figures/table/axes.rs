//! The rows and columns of a table of pairs, and their labels.

use crate::context::{Look, use_names};
use crate::figures::common::Chip;
use crate::words::{self, Written, say};
use penney::Table;
use yew::prelude::*;

/// A row and a column: an opening and a reply.
pub type Cell = (usize, usize);

/// The first cell whose two patterns differ, for use when the game is not in the table.
pub const FIRST_CELL: Cell = (0, 1);

/// The most patterns in a table with square cells. A larger one is dense.
pub const MOST_IN_SQUARES: usize = 9;

pub fn is_dense(table: &Table) -> bool {
    table.patterns().len() > MOST_IN_SQUARES
}

/// A row's or a column's pattern, with its number if the reader wants that.
pub fn heading(table: &Table, index: usize, look: Look) -> String {
    if look.numbered { format!("{} {index}", table.written(index)) } else { table.written(index) }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

/// Says that the patterns chosen first run down its children, and those chosen second across.
#[component]
pub fn Axes(Props { children }: &Props) -> Html {
    let names = use_names();
    let opening = words::named(&names, 0, say!(table_axis_opening));
    let reply = words::named(&names, 1, say!(table_axis_reply));
    html! {
        <div class="axes">
            <div class="across">
                <Chip player=1 text={reply} />
            </div>
            { children.clone() }
            <div class="down">
                <Chip player=0 text={opening} />
            </div>
        </div>
    }
}
