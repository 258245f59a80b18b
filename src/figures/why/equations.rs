//! The working, a step at a time beside the graph.

use super::working::step_in_full;
use crate::ask::questions::WorkingOf;
use crate::ask::use_answer;
use crate::context::{Look, Placement, use_look};
use crate::figures::common::{ActionButton, Frame, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, LaidOut, Purpose, use_graph};
use crate::model::Action;
use crate::model::link::Choice;
use crate::ui::use_screen;
use crate::words::{self, Notation, say};
use penney::Game;
use penney::page::{Line, Nodes, Sought};
use yew::prelude::*;

/// Lines shown before the rest of a step is folded.
const UNFOLDED: usize = 6;
/// A graph with more nodes takes most of a projector or a frame, where the equations come first.
const SMALL_GRAPH: usize = 12;
/// A wait of more characters does not fit in its node.
const LONGEST_IN_NODE: usize = 6;
/// A longer chain, such as ABRACADABRA's, would need scrolling, and its equations name every node.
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
    let lines = steps[step];
    let is_small = boundless || graph.nodes.len() <= SMALL_GRAPH;
    let has_graph = has_room_for_graph(&laid_out, lines, placement, is_small);
    let chances = values_found(notation, &steps[..=step]);
    let here = if let [only] = lines { Some(only.node) } else { None };
    let unfolded = most_unfolded(placement, is_small);
    let conclusion = finding(notation);
    html! {
        <Frame {conclusion} caption={notation.meaning()}>
            <div class="beside">
                if has_graph {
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
                    { controls(step, steps.len()) }
                    <div class="step" aria-live="polite">
                        { step_in_full(notation, lines, unfolded, placement == Placement::InView) }
                    </div>
                </div>
            </div>
        </Frame>
    }
}

fn finding(Notation { game, graph, working, .. }: Notation) -> String {
    let value = words::amount(&working.answer);
    match working.sought {
        Sought::Chance => {
            say!(equations_chance, pattern = words::called(game, graph.player), value)
        }
        Sought::Wait => say!(equations_wait, value),
    }
}

fn controls(step: usize, steps: usize) -> Html {
    let go_to = |step| Action::from(Choice::Step(step));
    let back = step.checked_sub(1).map(go_to);
    let next = (step + 1 < steps).then(|| go_to(step + 1));
    html! {
        <div class="controls stepping">
            <ActionButton label={say!(step_back)} action={back} />
            <ActionButton class="primary" label={say!(step_next)} action={next} />
            <span class="note">{ say!(place_of, place = step + 1, all = steps) }</span>
        </div>
    }
}

/// What to write in the nodes whose values these steps have found.
fn values_found(notation: Notation, steps: &[&[Line]]) -> Chances {
    let lines = steps.iter().copied().flatten();
    let found = lines.filter_map(|line| Some((line.node, line.sum.value()?)));
    match notation.working.sought {
        Sought::Chance => Chances::Only(found.map(|(node, _)| node).collect()),
        Sought::Wait => {
            let mut waits = vec![String::new(); notation.graph.nodes.len()];
            for (node, wait) in found {
                let wait = words::amount(wait);
                let fits = wait.chars().count() <= LONGEST_IN_NODE;
                waits[node] = if fits { wait } else { String::new() };
            }
            Chances::Replaced(waits)
        }
    }
}

fn has_room_for_graph(
    laid_out: &LaidOut,
    lines: &[Line],
    placement: Placement,
    is_small: bool,
) -> bool {
    let graph = &laid_out.graph;
    let layout = &laid_out.layout;
    let (width, height) = layout.size;
    if graph.order.is_none() && width.max(height) > LARGEST_BESIDE {
        return false;
    }
    let has_algebra = lines.iter().any(|line| !line.uses.is_empty());
    match placement {
        Placement::InView => true,
        Placement::Projected => is_small || !has_algebra,
        Placement::Embedded | Placement::Preview => is_small,
    }
}

fn most_unfolded(placement: Placement, is_small: bool) -> usize {
    match placement {
        Placement::Embedded | Placement::Preview => usize::MAX,
        Placement::Projected if !is_small => UNFOLDED / 2,
        Placement::Projected | Placement::InView => UNFOLDED,
    }
}
