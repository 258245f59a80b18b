//! What a graph with its chances shows to be so.

use crate::context::Look;
use crate::words::{self, say};
use num_traits::One;
use penney::Game;
use penney::page::Graph;

/// Where the game is as good as over, or else how far the chance can swing.
pub fn conclusion(game: &Game, graph: &Graph, look: Look) -> String {
    let pattern = words::called(game, graph.player);
    let in_play = graph.nodes.iter().enumerate().filter(|(_, node)| node.ends.is_none());
    let chances: Vec<_> =
        in_play.filter_map(|(index, node)| Some((index, node.chance.as_ref()?))).collect();
    let values = || chances.iter().map(|&(_, chance)| chance);
    let Some((low, high)) = values().min().zip(values().max()) else {
        return say!(graph_size, nodes = graph.nodes.len());
    };
    let sure: Vec<_> = chances
        .iter()
        .filter(|(_, chance)| chance.is_one())
        .map(|&(node, _)| words::shortened(&words::node_name(graph, node), 14))
        .collect();
    match sure.len() {
        _ if low.is_one() => say!(graph_always, pattern),
        _ if low == high => say!(graph_steady, pattern, chance = look.chance(low)),
        0 => say!(graph_range, pattern, low = look.chance(low), high = look.chance(high)),
        1 | 2 => say!(graph_sure_from, pattern, nodes = words::one_of(sure)),
        count => say!(graph_sure_from_many, pattern, count),
    }
}
