//! Many games poured through the graph of what has matched.

use super::labels::{coloured, player_label};
use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, placeholder, ready};
use crate::figures::graph::{Chances, DeBruijnGraph, Purpose, use_graph};
use crate::layout::Picture;
use crate::ui::{Button, Drawing};
use crate::words::{self, grouped, say};
use penney::page::{Flow, Graph, Nodes, Refusal};
use penney::{Game, Outcome, ratio};
use yew::prelude::*;

/// A node of a larger graph has no room for its number of games.
const MOST_NODES: usize = 16;
const WIDTH: f64 = 330.0;

#[component]
pub fn GameFlow(GameProps { game }: &GameProps) -> Html {
    let state = use_state(|| None::<Flow>);
    let odds = use_answer(OddsOf(game.clone()));
    let laid_out = use_graph(game, Nodes::Matched, true);
    let laid_out = ready!(laid_out);
    let odds = ready!(odds);
    let graph = &laid_out.graph;
    ready!(odds.check_watchable());
    if graph.nodes.len() > MOST_NODES {
        return placeholder(Refusal::TooLargeToShow.into());
    }

    let flow = Option::clone(&state).unwrap_or_else(|| Flow::new(graph, game.limit()));
    let is_running = !flow.is_over(graph);
    let advance = {
        let state = state.clone();
        let laid_out = laid_out.clone();
        let flow = flow.clone();
        Callback::from(move |tosses| state.set(Some(advanced(&flow, &laid_out.graph, tosses))))
    };
    let ontoss = is_running.then(|| advance.reform(|()| 1));
    let onfinish = is_running.then(|| advance.reform(|()| usize::MAX));
    let onreset = state.is_some().then(|| {
        let state = state.clone();
        Callback::from(move |()| state.set(None))
    });
    let conclusion = finding(game, graph);
    let caption = caption(game, graph, &flow);
    let chances = Chances::Replaced(flow.at.iter().map(grouped).collect());
    let running_flow = is_running.then(|| flow.clone());
    html! {
        <Frame {conclusion} caption={caption.clone()} is_live=true>
            <DeBruijnGraph
                laid_out={&laid_out}
                purpose={Purpose::Illustration}
                {chances}
                summary={caption}
                is_duel=false
                flow={running_flow}
            />
            if game.players() == 2 {
                <Drawing picture={score_bar(game, graph, &flow)} />
            }
            <div class="controls">
                <Button class="primary" label={say!(flow_toss)} onclick={ontoss} />
                <Button label={say!(flow_finish)} onclick={onfinish} />
                <Button label={say!(start_again)} onclick={onreset} />
            </div>
        </Frame>
    }
}

/// The flow after this many more tosses, or at its end if that comes first.
fn advanced(flow: &Flow, graph: &Graph, tosses: usize) -> Flow {
    let mut flow = flow.clone();
    let until = flow.tosses.saturating_add(tosses);
    while flow.tosses < until && !flow.is_over(graph) {
        flow.toss(graph);
    }
    flow
}

fn still_going(graph: &Graph, flow: &Flow) -> u64 {
    let unfinished = flow.at.iter().zip(&graph.nodes).filter(|(_, node)| node.ends.is_none());
    unfinished.map(|(&count, _)| u64::from(count)).sum()
}

/// How the games will end, which is the same at every step on the way.
fn finding(game: &Game, graph: &Graph) -> String {
    let games = Flow::GAMES as u64;
    let end = advanced(&Flow::new(graph, game.limit()), graph, usize::MAX);
    if game.is_a_wait() && still_going(graph, &end) == 0 {
        let each = words::decimal(&ratio(u64::from(end.tosses_made()), games), 2);
        say!(flow_finding_wait, games, each)
    } else {
        let won = u64::from(end.ended(graph, Outcome::Win(graph.player)));
        say!(flow_finding, pattern = words::called(game, graph.player), won, games)
    }
}

fn caption(game: &Game, graph: &Graph, flow: &Flow) -> String {
    if flow.is_over(graph) {
        say!(flow_stopped)
    } else if flow.tosses == 0 {
        say!(flow_waiting, games = Flow::GAMES as u64)
    } else {
        let steps = words::steps(game, flow.tosses as u64);
        say!(flow_going, steps, going = still_going(graph, flow))
    }
}

/// The games won so far, closing in from both ends of a bar.
fn score_bar(game: &Game, graph: &Graph, flow: &Flow) -> Picture {
    let mut bar = Picture::new(WIDTH, 38.0);
    bar.block("track", (0.0, 20.0), (WIDTH, 36.0));
    for (player, (side, edge)) in [("start", 0.0), ("end", WIDTH)].into_iter().enumerate() {
        let won = flow.ended(graph, Outcome::Win(player));
        let width = WIDTH * f64::from(won) / f64::from(Flow::GAMES);
        let inner = if player == 0 { edge + width } else { edge - width };
        bar.block(&format!("solid {}", words::colour(player)), (edge, 20.0), (inner, 36.0));
        let score = format!("{}: {}", player_label(game, player), grouped(won));
        bar.text(&coloured(side, player), (edge, 8.0), &score);
    }
    bar
}
