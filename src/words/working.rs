//! The graph's nodes and the solver's working, in words.

use super::{all_of, say};
use penney::Outcome;
use penney::page::{Edge, Graph, Line, Reason};

pub fn node_name(graph: &Graph, node: usize) -> String {
    let node = &graph.nodes[node];
    match node.ends {
        _ if !node.label.is_empty() => node.label.clone(),
        Some(Outcome::Tie) => say!(node_tie),
        _ => say!(node_start),
    }
}

pub fn edge_name(edge: &Edge) -> String {
    edge.label.clone().unwrap_or_else(|| say!(edge_else))
}

/// What one of [`penney::page::Working::steps`] does.
pub fn step_of_working(graph: &Graph, lines: &[Line]) -> String {
    let Some(line) = lines.first() else {
        return graph
            .order
            .map_or_else(|| say!(working_start), |order| say!(working_average, order));
    };
    let node = node_name(graph, line.node);
    match &line.reason {
        Reason::Known => say!(working_known),
        Reason::Equation => say!(working_equation),
        Reason::Loop => say!(working_loop, node),
        Reason::Twin(twin) => say!(working_twin, node, twin = node_name(graph, *twin)),
        Reason::Substitute { nodes, .. } if nodes.is_empty() => say!(working_gather, node),
        Reason::Substitute { nodes, gathered } => {
            let known = all_of(nodes.iter().map(|&known| node_name(graph, known)));
            match gathered {
                true => say!(working_substitute_and_gather, node, known),
                false => say!(working_substitute, node, known),
            }
        }
        Reason::Back => say!(working_back, node),
    }
}
