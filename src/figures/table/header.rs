//! The pattern at the head of a row or a column of the grid.

use super::axes::{heading, is_dense};
use crate::context::{Placement, use_look};
use crate::layout::face_class;
use crate::model::Shared;
use crate::words::{self, Written};
use penney::Table;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    pub index: usize,
    /// `row` or `col`.
    pub scope: &'static str,
    pub is_chosen: bool,
}

#[component]
pub fn Header(&Props { ref table, index, scope, is_chosen }: &Props) -> Html {
    let look = use_look();
    let faces = table.game().coin().faces();
    // Coins that could be read from the back of a room would crowd out the rows of a dense table.
    let has_room = !(look.placement == Placement::Projected && is_dense(table));
    let class = classes!(is_chosen.then_some("in-play"));
    html! {
        <th {scope} {class} aria-label={heading(table, index, look)}>
            if has_room {
                <span class="small-coins">
                    for face in table.patterns()[index].iter().map(|&face| usize::from(face)) {
                        <span class={classes!("disc", face_class(faces, face))}>
                            { words::face_mark(faces, face) }
                        </span>
                    }
                </span>
            } else {
                <span class="letters">{ table.written(index) }</span>
            }
            if look.numbered {
                <span class="number">{ " " }{ index }</span>
            }
        </th>
    }
}
