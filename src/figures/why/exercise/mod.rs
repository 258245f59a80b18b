//! A fresh pair for the reader to solve, a line at a time.

mod line;
mod tasks;

use super::working::earlier;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::{Frame, GameProps, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, LaidOut, Purpose, use_graph};
use crate::model::exercise::{Method, Pairs, Progress};
use crate::ui::Button;
use crate::words::{self, Notation, Written, say};
use line::LineToFill;
use penney::page::{LeadingNumbers, Nodes};
use yew::prelude::*;

/// The context through which the shell keeps the reader's work.
#[derive(Clone, PartialEq)]
pub struct KeptExercise {
    pub progress: Progress,
    pub onchange: Callback<Progress>,
}

#[component]
pub fn Exercise(GameProps { game: seen }: &GameProps) -> Html {
    let numbered = use_look().numbered;
    let KeptExercise { progress, onchange } =
        use_context().expect("a provider above this component");
    let pairs = use_memo(seen.clone(), Pairs::new);
    let (game, progress) = progress.resume(&pairs);
    let method = progress.method;
    let solved = use_answer(WorkingOf { game: game.clone(), nodes: Nodes::Matched });
    let laid_out = use_graph(game, Nodes::Matched, true);
    let solved = ready!(solved);
    let laid_out = ready!(laid_out);

    let (graph, working) = &*solved;
    let notation = Notation { game, graph, working, numbered };
    let tasks = match method {
        Method::Shortcut => {
            tasks::by_shortcut(game, &ready!(LeadingNumbers::new(game)), &working.answer)
        }
        Method::Equations => tasks::by_equations(notation),
    };
    let attempt = progress.attempt().clone();
    let caption = caption(notation, method, attempt.done, tasks.len());
    let conclusion = heading(notation, attempt.done >= tasks.len());
    let controls = controls(&progress, &pairs, &onchange);
    let onchange = onchange.reform(move |attempt| progress.with_attempt(attempt));
    html! {
        <Frame {conclusion} {caption} is_live=true>
            { controls }
            <div class="beside">
                if method == Method::Equations {
                    { bare_graph(&laid_out) }
                }
                if let Some(task) = tasks.get(attempt.done) {
                    <LineToFill task={task.clone()} {attempt} {onchange} />
                } else {
                    { earlier(tasks.iter().map(|task| task.asked.clone()).collect()) }
                }
            </div>
        </Frame>
    }
}

fn caption(notation: Notation, method: Method, done: usize, all: usize) -> String {
    if done >= all {
        return say!(exercise_solved);
    }
    let meaning = match method {
        Method::Shortcut => String::new(),
        Method::Equations => notation.meaning(),
    };
    words::paragraph([say!(exercise_progress, done, line = done + 1, all), meaning])
}

/// The question, until the reader has answered it.
fn heading(Notation { game, working, .. }: Notation, is_solved: bool) -> String {
    if is_solved {
        say!(wins_often, pattern = game.written(1), often = words::how_often(&working.answer))
    } else {
        say!(exercise_question, second = game.written(1), first = game.written(0))
    }
}

fn controls(progress: &Progress, pairs: &Pairs, onchange: &Callback<Progress>) -> Html {
    let change_to = |changed: Progress| onchange.reform(move |()| changed.clone());
    let method_button = |label: String, method: Method| {
        let pressed = progress.method == method;
        let onclick = change_to(progress.by_method(method));
        html! { <Button {label} {pressed} {onclick} /> }
    };
    let onanother = change_to(progress.at_next_pair(pairs));
    html! {
        <div class="controls stepping">
            <div class="segments">
                { method_button(say!(exercise_by_shortcut), Method::Shortcut) }
                { method_button(say!(exercise_by_equations), Method::Equations) }
            </div>
            <Button label={say!(exercise_another)} onclick={onanother} />
        </div>
    }
}

/// The graph without its chances, which are the reader's to find.
fn bare_graph(laid_out: &LaidOut) -> Html {
    html! {
        <div class="wide">
            <DeBruijnGraph
                {laid_out}
                purpose={Purpose::Illustration}
                chances={Chances::Only(Vec::new())}
                summary={say!(title_graph)}
                is_duel=false
            />
        </div>
    }
}
