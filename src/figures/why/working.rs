//! The solver's working, typeset.

use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::GameProps;
use crate::ui::{Disclosure, Literal, Typeset};
use crate::words::{self, Notation, Row, Symbol, grouped, say};
use penney::Game;
use penney::page::Line;
use yew::prelude::*;

/// The last line names no more nodes than this.
const MOST_AVERAGED: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// Otherwise each line shows only where it starts and ends, as suits a teacher's key.
    #[prop_or_default]
    pub with_algebra: bool,
}

/// Nothing, where the game has no equations.
#[component]
pub fn WholeWorking(Props { game, with_algebra }: &Props) -> Html {
    let numbered = use_look().numbered && *with_algebra;
    let Ok(solved) = use_answer(WorkingOf::new(game.clone())) else { return Html::default() };
    let (graph, working) = &*solved;
    let notation = Notation { game, graph, working, numbered };
    let rows = |line: &Line| {
        if *with_algebra { notation.rows(line) } else { vec![notation.outline(line)] }
    };
    html! {
        <ol class="working">
            for lines in working.steps() {
                <li>
                    <p>{ notation.sentence(lines) }</p>
                    { equations(lines.iter().flat_map(rows).chain(lines.is_empty().then(|| notation.conclusion(MOST_AVERAGED))).collect()) }
                </li>
            }
        </ol>
    }
}

/// It can run to hundreds of lines, so it is set only once it is asked for.
#[component]
pub fn FoldedWorking(GameProps { game }: &GameProps) -> Html {
    let is_wanted = use_state_eq(|| false);
    let wanted = is_wanted.setter();
    html! {
        <div onclick={move |_| wanted.set(true)}>
            <Disclosure label={say!(working_all)}>
                if *is_wanted {
                    <WholeWorking game={game.clone()} with_algebra=true />
                }
            </Disclosure>
        </div>
    }
}

/// One step, under the earlier lines that it uses. Lines past `unfolded` are folded away or left out.
pub fn step_in_full(notation: Notation, lines: &[Line], unfolded: usize, can_unfold: bool) -> Html {
    let (shown, folded) = lines.split_at(lines.len().min(unfolded));
    let set =
        |lines: &[Line]| equations(lines.iter().flat_map(|line| notation.rows(line)).collect());
    let more = say!(working_more, count = folded.len());
    html! {
        <>
            { earlier(lines.first().map_or(Vec::new(), |line| notation.earlier(line))) }
            <p>{ notation.sentence(lines) }</p>
            { set(shown) }
            if lines.is_empty() {
                { equations(vec![notation.conclusion(MOST_AVERAGED)]) }
            } else if !folded.is_empty() && can_unfold {
                <Disclosure label={more}>{ set(folded) }</Disclosure>
            } else if !folded.is_empty() {
                <p class="note">{ more }</p>
            }
        </>
    }
}

pub fn earlier(rows: Vec<Row>) -> Html {
    html! {
        if !rows.is_empty() {
            <div class="earlier"><span class="note">{ say!(working_earlier) }</span>{ equations(rows) }</div>
        }
    }
}

pub fn equations(rows: Vec<Row>) -> Html {
    rows.iter().map(|row| equation(row, &mut symbol)).collect()
}

pub fn equation(row: &[Symbol], set: &mut dyn FnMut(&Symbol) -> Html) -> Html {
    let mut pieces = Vec::new();
    for piece in words::unbroken_pieces(row) {
        pieces.extend((!pieces.is_empty()).then(|| " ".into()));
        pieces.push(html! { <span class="unbroken">{ for piece.iter().map(&mut *set) }</span> });
    }
    html! { <div class="equation" translate="no">{ pieces }</div> }
}

pub fn symbol(symbol: &Symbol) -> Html {
    let text = match symbol {
        Symbol::Number(value) if value.is_integer() && value.numer().bits() < 64 => grouped(value),
        Symbol::Number(value) if value.denom().max(value.numer()).bits() < 50 => {
            return html! { <Typeset value={value.clone()} /> };
        }
        // A very long fraction is rounded, to keep the line readable.
        Symbol::Number(value) => format!("{}…", words::decimal(value, 6)),
        Symbol::Text(text) => text.clone(),
        Symbol::At(function, node) => format!("{function}({node})"),
        Symbol::Joint(sign @ ('+' | '=')) => format!("{sign} "),
        Symbol::Joint(sign) => format!(" {sign} "),
        Symbol::Sign(sign) => sign.to_string(),
    };
    html! { <Literal {text} /> }
}
