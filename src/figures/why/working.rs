//! The solver's working, typeset.

use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::model::Shared;
use crate::ui::{Disclosure, Literal, Typeset};
use crate::words::{self, say};
use num_traits::{One, Zero};
use penney::page::{Graph, Line, Sum, Working};
use penney::{Fraction, Game};
use yew::prelude::*;

/// The last line names no more nodes than this.
const MOST_AVERAGED: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    #[prop_or_default]
    pub folded: bool,
}

/// Nothing, where the game has no equations.
#[component]
pub fn WholeWorking(Props { game, folded }: &Props) -> Html {
    let Ok(solved) = use_answer(WorkingOf(game.clone())) else { return Html::default() };
    let (_, working) = &*solved;
    let steps = html! {
        <ol class="working">
            for step in 0..working.steps().len() {
                <li><WorkingStep game={game.clone()} solved={&solved} {step} unfolded={usize::MAX} /></li>
            }
        </ol>
    };
    if *folded {
        html! { <Disclosure label={say!(working_all)}>{ steps }</Disclosure> }
    } else {
        steps
    }
}

#[derive(PartialEq, Properties)]
pub struct StepProps {
    pub game: Game,
    pub solved: Shared<(Graph, Working)>,
    pub step: usize,
    /// Lines past this many are folded away.
    pub unfolded: usize,
}

#[component]
pub fn WorkingStep(StepProps { game, solved, step, unfolded }: &StepProps) -> Html {
    let can_unfold = use_look().is_in_view();
    let (graph, working) = &**solved;
    let lines = working.steps()[*step];
    let (shown, folded) = lines.split_at(lines.len().min(*unfolded));
    let more = say!(working_more, count = folded.len());
    html! {
        <>
            <p>{ words::step_of_working(graph, lines) }</p>
            { for shown.iter().map(|line| equation(graph, line)) }
            if lines.is_empty() {
                { average(game, graph, working) }
            } else if !folded.is_empty() && can_unfold {
                <Disclosure label={more}>{ for folded.iter().map(|line| equation(graph, line)) }</Disclosure>
            } else if !folded.is_empty() {
                <p class="note">{ more }</p>
            }
        </>
    }
}

pub fn chance_at(graph: &Graph, node: usize) -> Html {
    html! { <Literal class="unbroken" text={format!("f({})", words::node_name(graph, node))} /> }
}

fn equation(graph: &Graph, line: &Line) -> Html {
    html! {
        <div class="equation">
            { chance_at(graph, line.node) }
            for each in &line.sums {
                <>{ " = " }{ sum(graph, each) }</>
            }
        </div>
    }
}

/// A very long fraction is rounded, to keep the line readable.
fn number(value: &Fraction) -> Html {
    html! {
        if value.denom().bits() < 50 {
            <Typeset value={value.clone()} />
        } else {
            <Literal text={format!("{}…", words::decimal(value, 6))} />
        }
    }
}

fn added(terms: impl Iterator<Item = Html>) -> Html {
    terms.flat_map(|term| [" + ".into(), term]).skip(1).collect()
}

fn sum(graph: &Graph, sum: &Sum) -> Html {
    let constant = (!sum.constant.is_zero() || sum.terms.is_empty()).then(|| number(&sum.constant));
    let term = |(share, node): &(Fraction, usize)| {
        html! { <span class="unbroken">{ (!share.is_one()).then(|| number(share)) }{ chance_at(graph, *node) }</span> }
    };
    added(constant.into_iter().chain(sum.terms.iter().map(term)))
}

fn average(game: &Game, graph: &Graph, working: &Working) -> Html {
    let terms = &working.opening.terms;
    let (first_share, first_node) = &terms[0];
    let is_even = terms.iter().all(|(share, _)| share == first_share);
    let term = |(share, node): &(Fraction, usize)| {
        let chance = graph.nodes[*node].chance.as_ref().map(number).unwrap_or_default();
        if is_even {
            chance
        } else {
            html! { <span class="unbroken">{ number(share) }{ "·" }{ chance }</span> }
        }
    };
    let rest = (terms.len() > MOST_AVERAGED).then(|| "…".into());
    let all = added(terms.iter().take(MOST_AVERAGED).map(term).chain(rest));
    html! {
        <div class="equation">
            <Literal text={say!(chance_that_wins, pattern = words::called(game, graph.player))} />
            { " = " }
            if terms.len() == 1 {
                { chance_at(graph, *first_node) }
            } else if is_even {
                { number(first_share) }{ "(" }{ all }{ ")" }
            } else {
                { all }
            }
            { " = " }
            <strong>{ number(&working.answer) }</strong>
        </div>
    }
}
