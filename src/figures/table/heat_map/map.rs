//! The picture itself, which takes the pointer and the keys.

use super::colours::use_player_colours;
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
    pub onpoint: Callback<Cell>,
}

/// The keys need these, but reading them from a context would redraw the map at every move.
struct Marks {
    shown: std::cell::Cell<Cell>,
    /// Where the keys left the mark. It outlasts the focus, so that the zoom buttons can use it.
    keyed: std::cell::Cell<Cell>,
}

#[component]
pub fn Map(props: &Props) -> Html {
    let Props { ref table, home, zoom, .. } = *props;
    let dispatch = use_dispatch();
    let element = use_node_ref();
    let colours = use_player_colours(&element);
    let marks =
        use_memo((table.clone(), home), |_| Marks { shown: home.into(), keyed: home.into() });
    let pixels = use_answer(HeatMapOf(table.clone(), zoom)).ok();
    let picture = use_memo(pixels.zip(colours), |ready| {
        let (pixels, colours) = ready.as_ref()?;
        canvas::painted(pixels.side, &pixels.coloured(*colours))
    });

    let onpoint = {
        let marks = marks.clone();
        props.onpoint.reform(move |cell| {
            marks.shown.set(cell);
            cell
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
    let onmousemove = onpoint.reform(cell_under);
    let onmouseleave = {
        let marks = marks.clone();
        onpoint.reform(move |_| marks.keyed.get())
    };
    let onkeydown = key_handler(props, marks, onpoint, onchoose);
    html! {
        <div
            ref={element}
            class="heat-map"
            role="application"
            aria-label={say!(heat_map_name)}
            aria-busy={picture.is_none().to_string()}
            tabindex="0"
            {onkeydown}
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
    marks: Rc<Marks>,
    onpoint: Callback<Cell>,
    onchoose: Callback<Cell>,
) -> Callback<KeyboardEvent> {
    let size = props.table.patterns().len();
    let long_step = props.zoom.span.div_ceil(8);
    let onzoomin = props.onzoomin.clone().unwrap_or_default();
    let onzoomout = props.onzoomout.clone().unwrap_or_default();
    let home = props.home;
    Callback::from(move |event: KeyboardEvent| {
        let shown = marks.shown.get();
        let keep = |cell| {
            marks.keyed.set(cell);
            onpoint.emit(cell);
        };
        match events::shortcut(&event).as_deref() {
            Some("Enter") => onchoose.emit(shown),
            Some("Escape") => keep(home),
            Some("+" | "=") => onzoomin.emit(()),
            Some("-") => onzoomout.emit(()),
            _ => {
                let step = if event.shift_key() { long_step } else { 1 };
                if let Some(cell) = events::cell_after_key(&event, shown, size, step) {
                    keep(cell);
                }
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
            <path class="casing" d={outline.clone()} />
            <path class="outline" d={outline} />
        </svg>
    }
}
