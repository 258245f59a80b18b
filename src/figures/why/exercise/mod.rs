//! A fresh pair for the reader to solve, a line at a time.

mod line;
mod tasks;

use super::toy::{button, changing};
use super::working::earlier;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::{Frame, GameProps, OutcomeLabel, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::ui::{Button, Sentence};
use crate::words::{self, Notation, Written, say, slot};
use line::LineToFill;
use penney::Outcome;
use penney::page::{LeadingNumbers, Nodes, practice_pairs};
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Method {
    #[default]
    Shortcut,
    Equations,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    pair: usize,
    method: Method,
    /// The lines done by each method, so that trying the other loses nothing.
    done: [usize; 2],
}

#[component]
pub fn YourTurn(GameProps { game: seen }: &GameProps) -> Html {
    let numbered = use_look().numbered;
    let state = use_state(Progress::default);
    let pairs = use_state(|| practice_pairs(seen));
    let Progress { pair, method, done } = *state;
    let game = &pairs[pair % pairs.len()];
    let solved = use_answer(WorkingOf { game: game.clone(), nodes: Nodes::Matched });
    let laid_out = use_graph(game, Nodes::Matched, true);
    let (solved, laid_out) = (ready!(solved), ready!(laid_out));
    let (graph, working) = &*solved;
    let notation = Notation { game, graph, working, numbered };
    let tasks = match method {
        Method::Shortcut => {
            tasks::by_shortcut(game, &ready!(LeadingNumbers::new(game)), &working.answer)
        }
        Method::Equations => tasks::by_equations(notation),
    };
    let done = done[method as usize];
    let caption = match tasks.get(done) {
        None => say!(
            exercise_solved,
            pattern = game.written(1),
            often = words::how_often(&working.answer)
        ),
        Some(_) => words::paragraph([
            say!(exercise_progress, done, line = done + 1, all = tasks.len()),
            if method == Method::Equations { notation.meaning() } else { String::new() },
        ]),
    };
    let choose = |label: String, to: Method| {
        html! { <Button {label} pressed={method == to} onclick={changing(&state, move |it| it.method = to)} /> }
    };
    let another = changing(&state, |it| *it = Progress { pair: it.pair + 1, done: [0; 2], ..*it });
    html! {
        <Frame {caption} is_live=true>
            <p class="verdict">
                <Sentence text={say!(exercise_question, second = slot(0), first = slot(1))}>
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(1)} />
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(0)} />
                </Sentence>
            </p>
            <div class="controls">
                <div class="segments">
                    { choose(say!(exercise_by_shortcut), Method::Shortcut) }
                    { choose(say!(exercise_by_equations), Method::Equations) }
                </div>
                { button(say!(exercise_another), Some(another)) }
            </div>
            <div class="beside">
                if method == Method::Equations {
                    <div class="wide">
                        <DeBruijnGraph {laid_out} purpose={Purpose::Illustration} chances={Chances::Only(Vec::new())} summary={say!(title_graph)} is_duel=false />
                    </div>
                }
                if let Some(task) = tasks.get(done) {
                    <LineToFill task={task.clone()} onright={changing(&state, move |it| it.done[method as usize] += 1)} />
                } else {
                    { earlier(tasks.iter().map(|task| task.asked.clone()).collect()) }
                }
            </div>
        </Frame>
    }
}
