//! The graph, with the game walking on it.

mod drawing;
mod parts;

pub use drawing::{Chances, DeBruijnGraph, Purpose};

use super::common::{Frame, ready};
use super::stage::Tossing;
use crate::ask::questions::LaidOutGraph;
use crate::ask::{Answer, use_answer};
use crate::context::{Look, use_look, use_session};
use crate::layout::GraphLayout;
use crate::model::Shared;
use crate::ui::{DataTable, use_screen};
use crate::words::{self, say};
use penney::Game;
use penney::page::{Edge, Graph, Node, Nodes};
use yew::prelude::*;

pub type LaidOut = Shared<(Graph, GraphLayout)>;

/// A `compact` layout keeps a tall graph low.
#[hook]
pub fn use_graph(game: &Game, nodes: Nodes, compact: bool) -> Answer<(Graph, GraphLayout)> {
    let (screen, look) = (use_screen(), use_look());
    // In a low frame the graph of triples must leave room for something beside it.
    let is_low = screen.short && !look.is_in_view() && nodes == Nodes::LastTosses;
    let narrow = screen.narrow || is_low && game.is_plain_race() && game.pattern(0).len() <= 3;
    use_answer(LaidOutGraph {
        game: game.clone(),
        nodes,
        narrow,
        compact,
        language: words::language(),
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    #[prop_or_default]
    pub with_buttons: bool,
    #[prop_or(Shows::Chances)]
    pub shows: Shows,
}

/// Each shows all that the one before it does.
#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    /// The bare map, which is the same for every game.
    Map,
    Game,
    Chances,
}

#[component]
pub fn LiveGraph(Props { game, with_buttons, shows }: &Props) -> Html {
    let look = use_look();
    let session = use_session();
    let laid_out = use_graph(game, Nodes::LastTosses, true);
    let laid_out = ready!(laid_out);
    let (graph, _) = &*laid_out;
    let tape = if *shows == Shows::Map { &[][..] } else { &session.now.tape };
    let here = graph.locate(game, tape);
    let came_from = tape.split_last().and_then(|(_, before)| graph.locate(game, before));
    let (caption, chances) = match shows {
        Shows::Chances if look.hidden => {
            (caption(game, graph, here, look), Chances::Only(Vec::new()))
        }
        Shows::Chances => (caption(game, graph, here, look), Chances::All),
        _ => (say!(map_caption), Chances::Concealed),
    };
    let drawing = html! {
        <>
            <DeBruijnGraph
                laid_out={laid_out.clone()}
                purpose={Purpose::Play}
                is_duel={game.players() == 2}
                summary={caption.clone()}
                {here}
                {came_from}
                {chances}
                shows_goals={*shows != Shows::Map}
            />
            if *shows != Shows::Map {
                <GraphAsTable laid_out={laid_out.clone()} with_chances={*shows == Shows::Chances && !look.hidden} />
            }
        </>
    };
    html! {
        <Frame {caption}>
            if *with_buttons {
                <div class="beside">
                    <div class="wide">{ drawing }</div>
                    <Tossing />
                </div>
            } else {
                { drawing }
            }
        </Frame>
    }
}

fn caption(game: &Game, graph: &Graph, here: Option<usize>, look: Look) -> String {
    // The catalogue takes order 0 for a graph of what has matched.
    let order = graph.order.unwrap_or(0);
    let pattern = words::called(game, graph.player);
    // Where nodes are too small to hold a chance, the caption gives the one in play.
    let here = here.filter(|_| graph.nodes.len() > 24);
    match here.and_then(|here| Some((here, graph.nodes[here].chance.as_ref()?))) {
        _ if look.hidden || graph.nodes[0].chance.is_none() => say!(graph_follow, order),
        Some((here, chance)) => {
            say!(
                graph_from_here,
                order,
                pattern,
                node = words::node_name(graph, here),
                chance = look.chance(chance)
            )
        }
        None => say!(graph_with_chances, order, pattern),
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    laid_out: LaidOut,
    with_chances: bool,
}

/// The same graph for a screen reader.
#[component]
fn GraphAsTable(TableProps { laid_out, with_chances }: &TableProps) -> Html {
    let look = use_look();
    let (graph, _) = &**laid_out;
    let leads = |edge: &Edge| {
        say!(
            edge_leads,
            edge = words::edge_name(graph, edge),
            node = words::node_name(graph, edge.to)
        )
    };
    let moves = |node: &Node| match node.ends {
        Some(_) => say!(node_ends_game),
        None => words::with_commas(node.edges.iter().map(leads)),
    };
    let chance = |node: &Node| {
        node.chance.as_ref().filter(|_| *with_chances).map(|chance| look.chance(chance))
    };
    html! {
        <div class="unseen">
            <DataTable header={vec![say!(column_node), say!(column_leads_by), say!(column_chance)]}>
                for (index, node) in graph.nodes.iter().enumerate() {
                    <tr>
                        <th scope="row" translate="no">{ words::node_name(graph, index) }</th>
                        <td>{ moves(node) }</td>
                        <td>{ chance(node).unwrap_or("?".into()) }</td>
                    </tr>
                }
            </DataTable>
        </div>
    }
}
