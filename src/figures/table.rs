//! The odds for every pair: a real table while that is readable, then a picture.

use super::parts::{controls, div, fraction, literal, note, only_if, tag, text};
use super::{Drawing, Drawn, Placing, Scene, events};
use crate::export::Sheet;
use crate::jobs::Missing;
use crate::layout::heat_class;
use crate::link::{Format, View};
use crate::state::Action;
use crate::words;
use penney::Fraction;
use penney::page::Table;
use yew::prelude::*;

type Cell = (usize, usize);

/// The most patterns in a table with square cells.
const ROOMY: usize = 9;

pub fn draw(scene: &Scene) -> Drawing {
    let draft = scene.jobs().table(scene.game)?;
    let (table, is_cramped) =
        (&draft.so_far, scene.placing != Placing::InView && (scene.narrow || scene.short));
    let is_readable = table.patterns.len() <= if is_cramped { ROOMY } else { 16 };
    let chosen = (scene.game.players() == 2)
        .then(|| table.index(scene.game.pattern(0)).zip(table.index(scene.game.pattern(1))))
        .flatten();
    let mirror = chosen
        .filter(|_| scene.state.display.view != View::Play)
        .and_then(|cell| mirror(scene, table, cell));
    let body = if is_readable {
        grid(scene, table, chosen, mirror)
    } else {
        picture(scene, table, chosen)?
    };
    let mut caption = String::from("The chance that the column’s pattern beats the row’s.");
    caption += if is_readable {
        " Best replies are boxed."
    } else {
        " Orange favours the reply, and blue the opening."
    };
    if let Some((row, column)) = mirror {
        let [row, column] =
            [row, column].map(|index| scene.game.coin().spell(&table.patterns[index]));
        caption += &format!(
            " Swapping the faces turns your game into {row} against {column}, with the same odds."
        );
    }
    Ok(Drawn { body, caption, progress: draft.progress })
}

fn mirror(scene: &Scene, table: &Table, (row, column): Cell) -> Option<Cell> {
    let coin = scene.game.coin();
    let mirrored = |index: usize| table.index(&table.patterns[index].mirrored());
    mirrored(row).zip(mirrored(column)).filter(|_| coin.faces().len() == 2 && coin.is_fair())
}

fn heading(scene: &Scene, table: &Table, index: usize) -> String {
    let pattern = scene.game.coin().spell(&table.patterns[index]);
    if scene.state.display.numbered { format!("{pattern} {index}") } else { pattern }
}

fn race(scene: &Scene, table: &Table, (row, column): Cell) -> Option<Action> {
    let pair = scene.game.pair(&table.patterns[row], &table.patterns[column]).ok()?;
    Some(Action::Race(vec![pair.spelt(0), pair.spelt(1)], false))
}

fn grid(scene: &Scene, table: &Table, chosen: Option<Cell>, mirror: Option<Cell>) -> Html {
    let size = table.patterns.len();
    let names: Vec<_> =
        table.patterns.iter().map(|pattern| scene.game.coin().spell(pattern)).collect();
    let stop = scene.state.pointed.or(chosen).unwrap_or((0, 1));
    let cell = |at @ (row, column): Cell| {
        let odds = table.odds.get(row).and_then(|cells| cells[column].as_ref());
        let (said, shown) =
            odds.map_or(("·".into(), "·".into()), |odds| in_cell(scene, &odds.wins[1], size));
        let answer = odds.and_then(|odds| {
            scene.named(
                &format!("cell-{}-{}", names[row], names[column]),
                words::machine(&odds.wins[1], odds),
            )
        });
        let (name, value) = answer.unzip();
        let is_best = table.best.get(row).is_some_and(|best| best.0 == column);
        let marks =
            [(is_best, " best"), (chosen == Some(at), " chosen"), (mirror == Some(at), " mirror")];
        let heat = table.edges.get(row).map_or("", |edges| heat_class(edges[column].into()));
        let class =
            marks.iter().filter(|mark| mark.0).fold(heat.to_owned(), |class, mark| class + mark.1);
        let label = format!(
            "{said}: {} in reply to {}{}",
            names[column],
            names[row],
            if is_best { ", the best" } else { "" }
        );
        let onclick = odds.map(|_| {
            scene.on_click(Action::Race(vec![names[row].clone(), names[column].clone()], false))
        });
        let button = html! {
            <button type="button" {class} tabindex={if at == stop { "0" } else { "-1" }} aria-label={label} {onclick}
                data-answer={name} data-value={value}>{ shown }</button>
        };
        tag("td", "", vec![button])
    };
    let head = |scope: &'static str, index| html! { <th {scope}>{ literal("", &heading(scene, table, index)) }</th> };
    let row = |row| {
        tag(
            "tr",
            "",
            [head("row", row)]
                .into_iter()
                .chain((0..size).map(|column| cell((row, column))))
                .collect(),
        )
    };
    let header =
        [tag("td", "", vec![])].into_iter().chain((0..size).map(|column| head("col", column)));
    let onkeydown = scene.on(move |event: KeyboardEvent| {
        let cell = events::moved(&event, stop, size)?;
        events::focus_cell(&event, cell);
        Some(Action::Point(Some(cell)))
    });
    let grid = html! {
        <table class={if size > ROOMY { "pairs dense" } else { "pairs" }} role="grid" aria-label="Openings down, replies across" translate="no" {onkeydown}>
            <thead>{ tag("tr", "", header.collect()) }</thead>
            <tbody>{ for (0..size).map(row) }</tbody>
        </table>
    };
    div(
        "axes",
        vec![
            axis_label(1, "Reply"),
            div("scroll", vec![grid]),
            axis_label(0, "Opening"),
            formats(scene),
        ],
    )
}

/// A chance as text, and set so as to fit a cell of a table of this size.
fn in_cell(scene: &Scene, chance: &Fraction, size: usize) -> (String, Html) {
    let (said, is_dense) = (scene.chance(chance), size > ROOMY);
    let room = if is_dense { 5 } else { 4 };
    if said.len() <= room && !said.ends_with('%') {
        return (said.clone(), said.into());
    }
    if said.contains('/') && !is_dense {
        return (said, fraction(chance));
    }
    let percent = words::whole_percent(chance);
    let class = if percent.len() > 3 && !is_dense { "squeezed" } else { "" };
    let shown = text("span", class, &percent);
    (percent, shown)
}

fn axis_label(player: usize, label: &str) -> Html {
    div(["down", "across"][player], vec![super::parts::chip(player, label)])
}

fn formats(scene: &Scene) -> Html {
    let chosen = scene.state.display.format as usize;
    let button = |(index, (value, label)): (usize, (&str, &str))| {
        scene.toggle(label, index == chosen, Action::Set("format", value.into()))
    };
    let formats = [("", "Fractions"), ("odds", "Odds"), ("percent", "Percent")]
        .into_iter()
        .enumerate()
        .map(button);
    let numbers = scene.switch("Numbers", "numbered", scene.state.display.numbered, "1");
    let is_own_view = scene.state.display.view == View::Table;
    only_if(
        scene.placing == Placing::InView,
        controls(vec![div("segments", formats.collect()), only_if(is_own_view, numbers)]),
    )
}

fn picture(scene: &Scene, table: &Table, chosen: Option<Cell>) -> Result<Html, Missing> {
    let (image, size) = (scene.jobs().heat_map(scene.game)?, table.patterns.len());
    let at @ (row, column) =
        scene.state.pointed.filter(|at| at.0 < size && at.1 < size).or(chosen).unwrap_or((0, 1));
    let under = move |event: &MouseEvent| {
        let (across, down) = events::pointer(event);
        ((down * size as f64) as usize, (across * size as f64) as usize)
    };
    let onmousemove =
        scene.send.reform(move |event: MouseEvent| Action::Point(Some(under(&event))));
    let action = race(scene, table, at);
    let entered = action.clone();
    let onkeydown = scene.on(move |event: KeyboardEvent| match &*event.key() {
        "Enter" => entered.clone(),
        _ => Some(Action::Point(Some(events::moved(&event, at, size)?))),
    });
    let mut sights = crate::layout::Picture::new(360.0, 360.0);
    let [down, across] = [row, column].map(|index| (index as f64 + 0.5) * 360.0 / size as f64);
    sights.rounded(
        "outline",
        (across, down),
        ((360.0 / size as f64).max(9.0), (360.0 / size as f64).max(9.0)),
        1.0,
    );
    let map = html! {
        <div class="heat-map" role="application" aria-label="Every pair. The arrow keys choose one, and Enter plays it." tabindex="0" {onkeydown}>
            <img src={AttrValue::Rc((*image).clone())} alt="" {onmousemove} onclick={action.clone().map(|action| scene.on_click(action))} />
            { scene.svg(sights, "") }
        </div>
    };
    let said = match scene
        .game
        .pair(&table.patterns[row], &table.patterns[column])
        .map(|pair| scene.jobs().glance(&pair))
    {
        Ok(Ok(odds)) if odds.bounds.is_none() => {
            read_out(&odds.wins[1], scene.state.display.format)
        }
        Ok(Ok(odds)) => words::percent(&odds.wins[1]),
        Ok(Err(_)) => "…".into(),
        Err(_) => "the same pattern".into(),
    };
    let pattern = |player, index| super::parts::chip(player, &heading(scene, table, index));
    let readout = html! {
        <div class="readout" aria-live="polite">
            { note("The chance that") }{ pattern(1, column) }{ note("beats") }{ pattern(0, row) }{ text("strong", "", &said) }
            { note(&format!("The best reply is {}.", scene.game.coin().spell(&table.best[row].1.pattern))) }
        </div>
    };
    let axes =
        div("axes", vec![axis_label(1, "Reply"), map, axis_label(0, "Opening"), formats(scene)]);
    Ok(div("beside", vec![axes, readout]))
}

fn read_out(chance: &Fraction, format: Format) -> String {
    let exact = match format {
        Format::Fraction => chance.to_string(),
        Format::Odds => format!("{}:{}", chance.numer(), chance.denom() - chance.numer()),
        Format::Percent => return words::percent(chance),
    };
    format!("{} = {}", words::shortened(&exact, 60), words::percent(chance))
}

pub fn sheet(scene: &Scene) -> Result<Sheet, Missing> {
    let table = scene.jobs().whole_table(scene.game)?;
    let most = Table::EXACT;
    super::scene::refuse_unless(
        !table.odds.is_empty(),
        &format!("The limit for a table as text is {most} patterns."),
    )?;
    let names = (0..table.patterns.len()).map(|index| heading(scene, &table, index));
    let cell = |odds: &Option<penney::Odds>| {
        odds.as_ref().map_or(String::new(), |odds| {
            words::in_full(&odds.wins[1], odds, scene.state.display.format)
        })
    };
    let rows = names
        .clone()
        .zip(&table.odds)
        .map(|(name, cells)| [name].into_iter().chain(cells.iter().map(cell)).collect());
    Ok(Sheet(
        [["Opening".into()].into_iter().chain(names.clone()).collect()]
            .into_iter()
            .chain(rows)
            .collect(),
    ))
}
