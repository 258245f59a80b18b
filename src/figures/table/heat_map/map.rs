//! The picture itself, which takes the pointer and the keys.

use super::pointed::use_pointed;
use crate::ask::questions::HeatMapOf;
use crate::ask::use_answer;
use crate::browser::canvas;
use crate::context::use_dispatch;
use crate::figures::table::axes::Cell;
use crate::layout::{Zoom, rounded_box};
use crate::model::{Action, Shared};
use crate::ui::events;
use crate::words::say;
use penney::Table;
use std::rc::Rc;
use yew::prelude::*;

/// The side of the picture, in the units of the marker's `viewBox`.
const SIDE: f64 = 360.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    /// The cell that is marked while nothing is pointed at.
    pub home: Cell,
    pub zoom: Zoom,
    pub onzoomin: Option<Callback<()>>,
    pub onzoomout: Option<Callback<()>>,
    /// `None` when the pointer or the focus leaves.
    pub onpoint: Callback<Option<Cell>>,
}

#[component]
pub fn Map(props: &Props) -> Html {
    let Props { ref table, home, zoom, .. } = *props;
    let dispatch = use_dispatch();
    // The keys need the marked cell, but reading the context would redraw the map at every move.
    let marked = use_memo((table.clone(), home), |_| std::cell::Cell::new(home));
    let pixels = use_answer(HeatMapOf(table.clone(), zoom)).ok();
    let picture = use_memo(pixels, |pixels| {
        pixels.as_ref().and_then(|pixels| canvas::painted(pixels.side, &pixels.bytes))
    });

    let onpoint = {
        let marked = marked.clone();
        let onpoint = props.onpoint.clone();
        Callback::from(move |cell: Option<Cell>| {
            marked.set(cell.unwrap_or(home));
            onpoint.emit(cell);
        })
    };
    let onchoose = {
        let table = table.clone();
        dispatch.maybe(move |(row, column): Cell| {
            (row != column).then(|| Action::race([row, column].map(|at| &table.patterns()[at])))
        })
    };
    let cell_under = move |event: MouseEvent| zoom.cell_at(events::pointer(&event));
    let onclick = onchoose.reform(cell_under);
    let onmousemove = onpoint.reform(move |event| Some(cell_under(event)));
    let onmouseleave = onpoint.reform(|_| None);
    let onblur = onpoint.reform(|_| None);
    let onkeydown = key_handler(props, marked, onpoint, onchoose);
    html! {
        <div
            class="heat-map"
            role="application"
            aria-label={say!(heat_map_name)}
            aria-busy={picture.is_none().to_string()}
            tabindex="0"
            {onkeydown}
            {onblur}
        >
            if let Some(picture) = &*picture {
                <div {onmousemove} {onmouseleave} {onclick}>
                    { Html::VRef(picture.clone()) }
                </div>
                <Marker {zoom} />
            }
        </div>
    }
}

fn key_handler(
    props: &Props,
    marked: Rc<std::cell::Cell<Cell>>,
    onpoint: Callback<Option<Cell>>,
    onchoose: Callback<Cell>,
) -> Callback<KeyboardEvent> {
    let size = props.table.patterns().len();
    let long_step = props.zoom.span.div_ceil(8);
    let onzoomin = props.onzoomin.clone().unwrap_or_default();
    let onzoomout = props.onzoomout.clone().unwrap_or_default();
    Callback::from(move |event: KeyboardEvent| match events::shortcut(&event).as_deref() {
        Some("Enter") => onchoose.emit(marked.get()),
        Some("Escape") => onpoint.emit(None),
        Some("+" | "=") => onzoomin.emit(()),
        Some("-") => onzoomout.emit(()),
        _ => {
            let step = if event.shift_key() { long_step } else { 1 };
            if let Some(cell) = events::cell_after_key(&event, marked.get(), size, step) {
                onpoint.emit(Some(cell));
            }
        }
    })
}

#[derive(PartialEq, Properties)]
struct MarkerProps {
    zoom: Zoom,
}

/// An outline round the cell that is pointed at.
#[component]
fn Marker(&MarkerProps { zoom }: &MarkerProps) -> Html {
    let (row, column) = use_pointed();
    let cell = SIDE / zoom.span as f64;
    let middle = |index: usize| ((index % zoom.span) as f64 + 0.5) * cell;
    let side = cell.max(9.0);
    let outline = rounded_box((middle(column), middle(row)), (side, side), 1.0);
    html! {
        <svg class="picture" aria-hidden="true" viewBox="0 0 360 360">
            <path class="outline" d={outline} />
        </svg>
    }
}
