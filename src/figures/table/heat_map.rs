//! Every pair as a pixel, with a read-out of the one that is pointed at.

use super::{Axes, Cell, Formats, heading};
use crate::ask::questions::{Glance, HeatMapOf};
use crate::ask::{Missing, use_answer, use_follow_up};
use crate::browser::canvas;
use crate::context::{use_dispatch, use_look};
use crate::layout::{Zoom, rounded_box};
use crate::model::link::Format;
use crate::model::{Action, Shared};
use crate::ui::{Button, Sentence, events};
use crate::words::{self, Written, say};
use penney::{Odds, Table};
use yew::prelude::*;

/// The side of the picture, in the units of its sights.
const SIDE: f64 = 360.0;
/// A longer fraction is left out of the read-out, since a part of it would say nothing.
const LONGEST_EXACT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    pub chosen: Option<Cell>,
}

/// The cell that is pointed at. Only the sights and the read-out follow it.
#[derive(Clone, Copy, PartialEq)]
struct Pointed(Cell);

#[component]
pub fn HeatMap(Props { table, chosen }: &Props) -> Html {
    let size = table.patterns().len();
    let home = chosen.unwrap_or((0, 1));
    let pointed = use_state_eq(|| None);
    let depth = use_state_eq(|| 0);
    // A cell that was pointed at in another table, or for another game, no longer counts.
    let at = pointed.filter(|&(then, _)| then == (size, home)).map_or(home, |(_, cell)| cell);
    let zoom = Zoom::new(table, *depth, at);
    // Built once, so that a move of the pointer has next to nothing to compare.
    let parts = use_memo((table.clone(), home, zoom), |&(ref table, home, zoom)| {
        let (pointed, depth) = (pointed.setter(), depth.setter());
        let onpoint =
            Callback::from(move |cell: Option<Cell>| pointed.set(Some((size, home)).zip(cell)));
        let to = |wanted: usize| {
            let depth = depth.clone();
            Callback::from(move |()| depth.set(wanted))
        };
        let (inwards, outwards) =
            (zoom.can_go_in().then(|| to(zoom.depth + 1)), zoom.depth.checked_sub(1).map(to));
        html! {
            <div class="beside">
                <Axes>
                    <div class="banded" translate="no">
                        <Bands {table} {zoom} start={zoom.corner.1} class="along" />
                        <Bands {table} {zoom} start={zoom.corner.0} class="downwards" />
                        <Map {table} {home} {zoom} {onpoint} inwards={inwards.clone()} outwards={outwards.clone()} />
                    </div>
                </Axes>
                <div class="readout">
                    <ReadOut {table} />
                    if inwards.is_some() || outwards.is_some() {
                        <div class="controls">
                            <Button label={say!(zoom_in)} onclick={inwards} />
                            <Button label={say!(zoom_out)} onclick={outwards} />
                        </div>
                    }
                    <Formats />
                </div>
            </div>
        }
    });
    html! { <ContextProvider<Pointed> context={Pointed(at)}>{ Html::clone(&parts) }</ContextProvider<Pointed>> }
}

#[derive(PartialEq, Properties)]
struct BandsProps {
    table: Shared<Table>,
    zoom: Zoom,
    start: usize,
    class: &'static str,
}

/// How the patterns along one side begin.
#[component]
fn Bands(BandsProps { table, zoom, start, class }: &BandsProps) -> Html {
    let (firsts, tosses) = zoom.bands(*start);
    let label = |first: usize| {
        let shared = &table.patterns()[first][..zoom.depth + tosses];
        words::run(table.game().coin(), shared)
            + if (2..6).contains(&shared.len()) { "…" } else { "" }
    };
    html! {
        <div class={classes!("bands", *class)} aria-hidden="true">
            for first in firsts {
                <span>{ label(first) }</span>
            }
        </div>
    }
}

#[hook]
fn use_pointed() -> Cell {
    use_context::<Pointed>().map_or((0, 1), |Pointed(cell)| cell)
}

#[derive(PartialEq, Properties)]
struct MapProps {
    table: Shared<Table>,
    home: Cell,
    zoom: Zoom,
    inwards: Option<Callback<()>>,
    outwards: Option<Callback<()>>,
    /// `None` when the pointer or the focus leaves.
    onpoint: Callback<Option<Cell>>,
}

#[component]
fn Map(MapProps { table, home, zoom, inwards, outwards, onpoint }: &MapProps) -> Html {
    let dispatch = use_dispatch();
    let latest = use_memo((table.clone(), *home), |(_, home)| std::cell::Cell::new(*home));
    let onpoint = onpoint.reform({
        let (latest, home) = (latest.clone(), *home);
        move |cell: Option<Cell>| {
            latest.set(cell.unwrap_or(home));
            cell
        }
    });
    let pixels = use_answer(HeatMapOf(table.clone(), *zoom)).ok();
    let picture = use_memo(pixels, |pixels| {
        pixels.as_ref().and_then(|it| canvas::painted(it.side, &it.bytes))
    });
    let (size, zoom) = (table.patterns().len(), *zoom);
    let under = move |event: MouseEvent| zoom.cell_at(events::pointer(&event));
    let table = table.clone();
    let race = dispatch.maybe(move |(row, column): Cell| {
        (row != column).then(|| Action::race(table.spelt(row), table.spelt(column)))
    });
    let onclick = race.reform(under);
    let onmousemove = onpoint.reform(move |event| Some(under(event)));
    let onmouseleave = onpoint.reform(|_| None);
    let onblur = onpoint.reform(|_| None);
    let (inwards, outwards) = (inwards.clone(), outwards.clone());
    let onkeydown = move |event: KeyboardEvent| match &*events::shortcut(&event).unwrap_or_default()
    {
        "Enter" => race.emit(latest.get()),
        "Escape" => onpoint.emit(None),
        "+" | "=" => inwards.iter().for_each(|go| go.emit(())),
        "-" => outwards.iter().for_each(|go| go.emit(())),
        _ => {
            let step = if event.shift_key() { zoom.span.div_ceil(8) } else { 1 };
            events::moved(&event, latest.get(), size, step)
                .into_iter()
                .for_each(|cell| onpoint.emit(Some(cell)));
        }
    };
    html! {
        <div class="heat-map" role="application" aria-label={say!(heat_map_name)} aria-busy={picture.is_none().to_string()} tabindex="0" {onkeydown} {onblur}>
            if let Some(picture) = &*picture {
                <div {onmousemove} {onmouseleave} {onclick}>{ Html::VRef(picture.clone()) }</div>
                <Sights {zoom} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SightsProps {
    zoom: Zoom,
}

#[component]
fn Sights(&SightsProps { zoom }: &SightsProps) -> Html {
    let (row, column) = use_pointed();
    let cell = SIDE / zoom.span as f64;
    let middle = |index: usize| ((index % zoom.span) as f64 + 0.5) * cell;
    html! {
        <svg class="picture" aria-hidden="true" viewBox="0 0 360 360">
            <path class="outline" d={rounded_box((middle(column), middle(row)), (cell.max(9.0), cell.max(9.0)), 1.0)} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct ReadOutProps {
    table: Shared<Table>,
}

#[component]
fn ReadOut(ReadOutProps { table }: &ReadOutProps) -> Html {
    let look = use_look();
    let (row, column) = use_pointed();
    let pair = table.game().pair(&table.patterns()[row], &table.patterns()[column]);
    let chance =
        match use_follow_up(pair.map(Glance).map_err(|_| Missing::Refused(say!(read_out_same)))) {
            Ok(odds) => in_full(&odds, look.format),
            Err(Missing::Working(_)) => "…".into(),
            Err(Missing::Refused(why)) => why,
        };
    let best = table.written(table.rows()[row].best_column());
    let pattern =
        |player, index| format!("{}\u{a0}{}", words::shape(player), heading(table, index, look));
    let sentence =
        use_memo((), |()| say!(read_out, reply = words::slot(0), opening = words::slot(1)));
    html! {
        <div aria-live="polite">
            <p class="note">
                <Sentence text={String::clone(&sentence)}>
                    <span class="chip p2" translate="no">{ pattern(1, column) }</span>
                    <span class="chip p1" translate="no">{ pattern(0, row) }</span>
                </Sentence>
            </p>
            <strong>{ chance }</strong>
            <p class="note">{ say!(read_out_best, best) }</p>
        </div>
    }
}

fn in_full(odds: &Odds, format: Format) -> String {
    let chance = &odds.wins[1];
    let exact = match format {
        Format::Fraction if odds.bounds.is_none() => chance.to_string(),
        Format::Odds if odds.bounds.is_none() => {
            format!("{}:{}", chance.numer(), chance.denom() - chance.numer())
        }
        _ => return words::percent(chance),
    };
    let percent = words::percent(chance);
    if exact.len() > LONGEST_EXACT { percent } else { format!("{exact} = {percent}") }
}
