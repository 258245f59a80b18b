//! A fresh pair for the reader to solve, a line at a time.

mod line;
mod tasks;

use super::interactive::updater;
use super::working::earlier;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::{Frame, GameProps, OutcomeLabel, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, LaidOut, Purpose, use_graph};
use crate::ui::{Button, Sentence};
use crate::words::{self, Notation, Written, say, slot};
use line::LineToFill;
use penney::page::{LeadingNumbers, Nodes, practice_pairs};
use penney::{Game, Outcome};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Method {
    #[default]
    Shortcut,
    Equations,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// Which of the practice pairs is being solved.
    pair: usize,
    method: Method,
    /// The lines done by each method, so that trying the other loses nothing.
    done: [usize; 2],
}

#[component]
pub fn Exercise(GameProps { game: seen }: &GameProps) -> Html {
    let numbered = use_look().numbered;
    let state = use_state(Progress::default);
    let pairs = use_state(|| practice_pairs(seen));
    let Progress { pair, method, done } = *state;
    let game = &pairs[pair % pairs.len()];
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
    let done = done[method as usize];
    let caption = caption(notation, method, done, tasks.len());
    let onright = updater(&state, move |progress| progress.done[method as usize] += 1);
    html! {
        <Frame {caption} is_live=true>
            { question(game) }
            { controls(&state) }
            <div class="beside">
                if method == Method::Equations {
                    { bare_graph(&laid_out) }
                }
                if let Some(task) = tasks.get(done) {
                    <LineToFill task={task.clone()} {onright} />
                } else {
                    { earlier(tasks.iter().map(|task| task.asked.clone()).collect()) }
                }
            </div>
        </Frame>
    }
}

fn caption(notation: Notation, method: Method, done: usize, all: usize) -> String {
    if done >= all {
        let often = words::how_often(&notation.working.answer);
        return say!(exercise_solved, pattern = notation.game.written(1), often);
    }
    let meaning = match method {
        Method::Shortcut => String::new(),
        Method::Equations => notation.meaning(),
    };
    words::paragraph([say!(exercise_progress, done, line = done + 1, all), meaning])
}

fn question(game: &Game) -> Html {
    let text = say!(exercise_question, second = slot(0), first = slot(1));
    html! {
        <p class="verdict">
            <Sentence {text}>
                <OutcomeLabel game={game.clone()} outcome={Outcome::Win(1)} />
                <OutcomeLabel game={game.clone()} outcome={Outcome::Win(0)} />
            </Sentence>
        </p>
    }
}

fn controls(progress: &UseStateHandle<Progress>) -> Html {
    let method_button = |label: String, method: Method| {
        let pressed = progress.method == method;
        let onclick = updater(progress, move |progress| progress.method = method);
        html! { <Button {label} {pressed} {onclick} /> }
    };
    let onanother = updater(progress, |progress| {
        progress.pair += 1;
        progress.done = [0; 2];
    });
    html! {
        <div class="controls">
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
