//! One cell of the grid: the reply's chance, as a button that chooses the game.

use super::axes::{Cell, is_dense};
use crate::context::{Look, Placement, use_dispatch, use_look};
use crate::layout::heat_class;
use crate::model::{Action, AnswerName, Shared};
use crate::ui::Typeset;
use crate::words::{self, Written, say};
use penney::{Fraction, Table};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Shared<Table>,
    pub at: Cell,
    pub is_chosen: bool,
    pub is_mirror: bool,
    pub is_tab_stop: bool,
}

#[component]
pub fn Pair(Props { table, at, is_chosen, is_mirror, is_tab_stop }: &Props) -> Html {
    let look = use_look();
    let dispatch = use_dispatch();
    let (row, column) = *at;
    let solved = table.rows().get(row);
    let odds = solved.and_then(|row| row.odds[column].as_ref());
    let is_best = stands_out(table, *at);
    let class = classes!(
        solved.map(|row| heat_class(row.edges[column].into())),
        odds.is_none().then_some("void"),
        is_best.then_some("best"),
        is_chosen.then_some("chosen"),
        is_mirror.then_some("mirror"),
    );
    let tabindex = if *is_tab_stop { "0" } else { "-1" };
    let Content { text, markup } = match odds {
        Some(odds) => Content::of_chance(&odds.wins[1], look, is_dense(table)),
        None => Content::plain("·".into()),
    };
    let label = pair_label(table, *at, &text, is_best);

    let opening = table.spelt(row);
    let reply = table.spelt(column);
    let onclick = odds.is_some().then(|| {
        let race = Action::race([row, column].map(|at| &table.patterns()[at]));
        dispatch.with(move |_| race.clone())
    });
    let answer = odds.filter(|_| look.placement != Placement::Preview);
    let name = answer.is_some().then(|| AnswerName::Cell { opening, reply }.to_string());
    let value = answer.map(|odds| words::machine(&odds.wins[1], odds));
    html! {
        <td>
            <button
                type="button"
                {class}
                {tabindex}
                aria-label={label}
                aria-current={is_chosen.then_some("true")}
                {onclick}
                data-answer={name}
                data-value={value}
            >
                <span class="value">{ markup }</span>
            </button>
        </td>
    }
}

/// Whether this is one of the best replies, in a row where some reply is worse.
fn stands_out(table: &Table, (row, column): Cell) -> bool {
    let best = table.best_replies(row);
    best.contains(&column) && best.len() < table.rows()[row].odds.iter().flatten().count()
}

fn pair_label(table: &Table, (row, column): Cell, chance: &str, is_best: bool) -> String {
    let opening = table.written(row);
    let reply = table.written(column);
    if is_best {
        say!(table_cell_best, chance, reply, opening)
    } else {
        say!(table_cell, chance, reply, opening)
    }
}

/// What a cell shows, and the same as text for its label.
struct Content {
    text: String,
    markup: Html,
}

impl Content {
    fn plain(text: String) -> Self {
        Self { markup: text.clone().into(), text }
    }

    /// The first form that fits: the reader's format, a stacked fraction, or a whole percentage.
    fn of_chance(chance: &Fraction, look: Look, is_dense: bool) -> Self {
        let text = look.chance(chance);
        let room = if is_dense { 5 } else { 4 };
        if text.len() <= room && !text.ends_with('%') {
            return Self::plain(text);
        }
        if text.contains('/') && !is_dense {
            return Self { text, markup: html! { <Typeset value={chance.clone()} /> } };
        }
        let percent = words::whole_percent(chance);
        let class = (percent.len() > 3 && !is_dense).then_some("squeezed");
        Self { text: percent.clone(), markup: html! { <span {class}>{ percent }</span> } }
    }
}
