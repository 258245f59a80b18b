//! The working, a step at a time beside the graph.

use super::working::WorkingStep;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::{Placing, use_look};
use crate::figures::common::{ActionButton, Frame, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::model::Action;
use crate::model::link::Choice;
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

/// Lines shown before the rest of a step is folded.
const UNFOLDED: usize = 6;
/// A graph with more nodes takes most of a projector, and leaves room for half as many.
const SMALL_GRAPH: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub step: usize,
}

#[component]
pub fn Equations(Props { game, step }: &Props) -> Html {
    let is_projected = use_look().placing == Placing::Projected;
    let laid_out = use_graph(game, false);
    let solved = use_answer(WorkingOf(game.clone()));
    let solved = ready!(solved);
    let laid_out = ready!(laid_out);
    let (graph, working) = &*solved;
    let steps = working.steps();
    let step = (*step).min(steps.len() - 1);
    let lines_so_far = steps[..=step].iter().copied().flatten();
    let found = lines_so_far.filter(|line| line.value().is_some()).map(|line| line.node);
    let here = if let [only] = steps[step] { Some(only.node) } else { None };
    let unfolded =
        if is_projected && graph.nodes.len() > SMALL_GRAPH { UNFOLDED / 2 } else { UNFOLDED };
    let go = |to: Option<usize>| {
        to.filter(|&to| to < steps.len()).map(|to| Action::from(Choice::Step(to)))
    };
    html! {
        <Frame caption={say!(equations_caption, pattern = words::called(game, graph.player))}>
            <div class="beside">
                <div class="wide">
                    <DeBruijnGraph
                        {laid_out}
                        purpose={Purpose::Illustration}
                        chances={Chances::Only(found.collect())}
                        summary={say!(equations_graph)}
                        is_duel={game.players() == 2}
                        {here}
                    />
                </div>
                <div class="paper">
                    <div class="controls">
                        <ActionButton label={say!(step_back)} action={go(step.checked_sub(1))} />
                        <ActionButton class="primary" label={say!(step_next)} action={go(Some(step + 1))} />
                        <span class="note">{ say!(place_of, place = step + 1, all = steps.len()) }</span>
                    </div>
                    <div aria-live="polite">
                        <WorkingStep game={game.clone()} solved={solved.clone()} {step} {unfolded} />
                    </div>
                </div>
            </div>
        </Frame>
    }
}
