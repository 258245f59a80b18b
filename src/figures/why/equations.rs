//! The working, a step at a time beside the graph.

use super::working::step_in_full;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::{Look, Placement, use_look};
use crate::figures::common::{ActionButton, Frame, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::model::Action;
use crate::model::link::Choice;
use crate::ui::use_screen;
use crate::words::{self, Notation, say};
use penney::Game;
use penney::page::{Nodes, Sought};
use yew::prelude::*;

/// Lines shown before the rest of a step is folded.
const UNFOLDED: usize = 6;
/// A graph with more nodes takes most of a projector or a frame, where the equations come first.
const SMALL_GRAPH: usize = 12;
const LONGEST_IN_NODE: usize = 6;
/// A long chain, such as ABRACADABRA's, would have to be scrolled, and its equations name every node.
const LARGEST_BESIDE: f64 = 760.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub step: usize,
}

#[component]
pub fn Equations(Props { game, step }: &Props) -> Html {
    let Look { placement, numbered, .. } = use_look();
    let boundless = use_screen().boundless;
    let laid_out = use_graph(game, Nodes::for_equations(game), false);
    let solved = use_answer(WorkingOf::new(game.clone()));
    let solved = ready!(solved);
    let laid_out = ready!(laid_out);
    let (graph, working) = &*solved;
    let notation = Notation { game, graph, working, numbered };
    let steps = working.steps();
    let step = (*step).min(steps.len() - 1);
    let lines_so_far = steps[..=step].iter().copied().flatten();
    let found = lines_so_far.filter_map(|line| Some((line.node, line.sum.value()?)));
    let chances = match working.sought {
        Sought::Chance => Chances::Only(found.map(|(node, _)| node).collect()),
        Sought::Wait => {
            let mut waits = vec![String::new(); graph.nodes.len()];
            found.for_each(|(node, wait)| waits[node] = words::amount(wait));
            waits
                .iter_mut()
                .filter(|wait| wait.chars().count() > LONGEST_IN_NODE)
                .for_each(String::clear);
            Chances::Replaced(waits)
        }
    };
    let (width, height) = laid_out.1.size;
    let is_small = boundless || graph.nodes.len() <= SMALL_GRAPH;
    let is_algebra = steps[step].iter().any(|line| !line.uses.is_empty());
    let has_room = match placement {
        _ if graph.order.is_none() && width.max(height) > LARGEST_BESIDE => false,
        Placement::InView => true,
        Placement::Projected => is_small || !is_algebra,
        Placement::Embedded | Placement::Preview => is_small,
    };
    let here = if let [only] = steps[step] { Some(only.node) } else { None };
    let unfolded = match placement {
        Placement::Embedded | Placement::Preview => usize::MAX,
        Placement::Projected if !is_small => UNFOLDED / 2,
        _ => UNFOLDED,
    };
    let go = |to: Option<usize>| {
        to.filter(|&to| to < steps.len()).map(|to| Action::from(Choice::Step(to)))
    };
    html! {
        <Frame caption={notation.meaning()}>
            <div class="beside">
                if has_room {
                    <div class="wide">
                        <DeBruijnGraph
                            {laid_out}
                            purpose={Purpose::Illustration}
                            {chances}
                            summary={say!(equations_graph)}
                            is_duel={game.players() == 2}
                            {here}
                        />
                    </div>
                }
                <div class="paper">
                    <div class="controls">
                        <ActionButton label={say!(step_back)} action={go(step.checked_sub(1))} />
                        <ActionButton class="primary" label={say!(step_next)} action={go(Some(step + 1))} />
                        <span class="note">{ say!(place_of, place = step + 1, all = steps.len()) }</span>
                    </div>
                    <div class="step" aria-live="polite">{ step_in_full(notation, steps[step], unfolded, placement == Placement::InView) }</div>
                </div>
            </div>
        </Frame>
    }
}
