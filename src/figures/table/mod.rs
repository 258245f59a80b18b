//! The odds for every pair: a real table while that is readable, then a picture.

mod chase;
mod grid;
mod heat_map;
mod replies;
mod rings;

pub use chase::{SafePattern, chase_steps};
pub use replies::{BestOpening, BestReplies, RankedReplies};
pub use rings::WhatBeatsWhat;

use super::common::{ActionButton, Chip, Frame, GameProps, ready};
use crate::ask::questions::TableOf;
use crate::ask::{Missing, use_answer, use_draft};
use crate::context::{Look, use_game, use_look, use_names};
use crate::export::{self, Sheet};
use crate::model::link::{Choice, Format};
use crate::model::{Action, View};
use crate::ui::use_screen;
use crate::words::{self, Written, say};
use gloo_timers::callback::Timeout;
use grid::Grid;
use heat_map::HeatMap;
use penney::{Odds, Table};
use yew::prelude::*;

/// A row and a column: an opening and a reply.
type Cell = (usize, usize);

/// The most patterns in a table with square cells, and in any table of text.
const ROOMY: usize = 9;
const DENSE: usize = 16;

#[component]
pub fn OddsTable(GameProps { game }: &GameProps) -> Html {
    let look = use_look();
    let screen = use_screen();
    let draft = use_draft(Ok(TableOf::new(game)));
    let draft = ready!(draft);
    let table = draft.so_far;
    let is_cramped = !look.is_in_view() && (screen.narrow || screen.short);
    let most = match screen.boundless {
        true => Table::EXACT,
        false if is_cramped => ROOMY,
        false => DENSE,
    };
    let is_readable = table.patterns().len() <= most;
    if !is_readable {
        ready!(draft.progress.map_or(Ok(()), |progress| Err(Missing::Working(progress))));
    }

    let own_cell = || table.index(game.pattern(0)).zip(table.index(game.pattern(1)));
    let chosen = if game.players() == 2 { own_cell() } else { None };
    let mirror = chosen.and_then(|(row, column)| table.mirror(row).zip(table.mirror(column)));
    let mirror = mirror.filter(|_| look.view != View::Play);
    let caption = words::paragraph([
        if is_readable { say!(table_caption) } else { say!(heat_map_caption) },
        mirror.map_or(String::new(), |(row, column)| {
            say!(table_mirror, opening = table.written(row), reply = table.written(column))
        }),
    ]);
    let whole = table.clone();
    let sheet = draft.progress.is_none().then(|| Callback::from(move |()| sheet(&whole, look)));
    html! {
        <Frame {caption} progress={draft.progress} {sheet}>
            if is_readable {
                <Axes><Grid {table} {chosen} {mirror} /><Formats /></Axes>
            } else {
                <HeatMap {table} {chosen} />
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
pub struct AfterProps {
    pub children: Html,
}

/// Holds back what stands under a large table until its picture has been drawn, and leaves it out if
/// the table is refused, since it would only say so again.
#[component]
pub fn AfterThePicture(AfterProps { children }: &AfterProps) -> Html {
    /// A few frames.
    const MILLISECONDS: u32 = 80;
    let game = use_game();
    let table = use_answer(TableOf::new(&game));
    let drawn = use_state_eq(|| None);
    let large = table.clone().ok().filter(|table| table.patterns().len() > Table::EXACT);
    let setter = drawn.setter();
    use_effect_with(large.clone(), move |large| {
        let timer =
            large.clone().map(|table| Timeout::new(MILLISECONDS, move || setter.set(Some(table))));
        || drop(timer)
    });
    match table {
        Err(_) => Html::default(),
        _ if large.is_some() && large != *drawn => html! { <div aria-busy="true" /> },
        _ => children.clone(),
    }
}

fn heading(table: &Table, index: usize, look: Look) -> String {
    if look.numbered { format!("{} {index}", table.written(index)) } else { table.written(index) }
}

#[derive(PartialEq, Properties)]
struct AxesProps {
    children: Html,
}

#[component]
fn Axes(AxesProps { children }: &AxesProps) -> Html {
    let names = use_names();
    html! {
        <div class="axes">
            <div class="across"><Chip player=1 text={words::named(&names, 1, say!(column_reply))} /></div>
            { children.clone() }
            <div class="down"><Chip player=0 text={words::named(&names, 0, say!(column_opening))} /></div>
        </div>
    }
}

#[component]
fn Formats() -> Html {
    let look = use_look();
    let formats = [
        (Format::Fraction, say!(show_fractions)),
        (Format::Odds, say!(show_odds)),
        (Format::Percent, say!(show_percent)),
    ];
    html! {
        if look.is_in_view() {
            <div class="controls formats">
                <div class="segments">
                    for (format, label) in formats {
                        <ActionButton {label} pressed={format == look.format} action={Action::from(Choice::Format(format))} />
                    }
                </div>
                if look.view == View::Table {
                    <ActionButton
                        label={say!(show_numbers)}
                        pressed={look.numbered}
                        action={Action::from(Choice::Numbered(!look.numbered))}
                    />
                }
            </div>
        }
    }
}

fn sheet(table: &Table, look: Look) -> Result<Sheet, Missing> {
    if table.rows()[0].odds.is_empty() {
        return Err(Missing::Refused(say!(table_too_large_as_text, most = Table::EXACT)));
    }
    let names = (0..table.patterns().len()).map(|index| heading(table, index, look));
    let cell = |odds: &Option<Odds>| {
        let in_full = |odds: &Odds| {
            export::Cell::number(words::in_full(&odds.wins[1], odds, look.format), &odds.wins[1])
        };
        odds.as_ref().map_or(export::Cell::default(), in_full)
    };
    let rows = names.clone().zip(table.rows());
    let rows = rows
        .map(|(name, row)| [name.into()].into_iter().chain(row.odds.iter().map(cell)).collect());
    Ok(Sheet::of_cells([say!(column_opening)].into_iter().chain(names).collect(), rows.collect()))
}
