//! A graph as edges, nodes and a ring that walks on them.

use super::LaidOut;
use super::parts::{GraphEdge, GraphNode, NodeChance, Stress};
use crate::browser::frame;
use crate::layout::{GraphLayout, Pill, pair, rounded_box};
use crate::ui::Canvas;
use crate::words;
use num_traits::Zero;
use penney::page::{Edge, Flow};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid_out: LaidOut,
    pub purpose: Purpose,
    pub chances: Chances,
    pub summary: AttrValue,
    /// Between two players, a node is tinted for the one it favours.
    pub is_duel: bool,
    #[prop_or(true)]
    pub shows_goals: bool,
    #[prop_or_default]
    pub here: Option<usize>,
    #[prop_or_default]
    pub came_from: Option<usize>,
    /// The one edge to stress, by the nodes that it joins.
    #[prop_or_default]
    pub lit: Option<(usize, usize)>,
    /// Games to show on their way along the edges.
    #[prop_or_default]
    pub flow: Option<Flow>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It carries the answers, and a click on a node picks that pattern.
    Play,
    Illustration,
    /// Only the first node is labelled.
    Exercise,
}

/// The nodes that show their chance.
#[derive(PartialEq)]
pub enum Chances {
    All,
    Only(Vec<usize>),
    /// None to the eye, though a script finds them all.
    Concealed,
    /// None, and each node has this text in its place.
    Replaced(Vec<String>),
}

/// Where the last few tosses are not all that matters, it draws the graph of what has matched.
#[component]
pub fn DeBruijnGraph(props: &Props) -> Html {
    let Props { laid_out, purpose, chances, summary, is_duel, here, .. } = props;
    let (graph, layout) = &**laid_out;
    // Dots go first, so that they lie under the labelled nodes.
    let (dots, labelled): (Vec<_>, Vec<_>) =
        (0..graph.nodes.len()).partition(|&node| props.is_dot(node));
    let chance = |node| match chances {
        Chances::Only(nodes) if !nodes.contains(&node) => NodeChance::Absent,
        Chances::Replaced(notes) => NodeChance::Replaced(notes[node].clone()),
        Chances::Concealed => NodeChance::Concealed,
        _ => NodeChance::Shown,
    };
    let walker = use_node_ref();
    use_effect_with((*here, walker.clone()), |(_, walker)| {
        _ = walker.cast().map(|walker| frame::follow_sideways(&walker))
    });
    html! {
        <Canvas size={layout.size} {summary}>
            for (from, node) in graph.nodes.iter().enumerate() {
                for (place, edge) in node.edges.iter().enumerate() {
                    <GraphEdge
                        from={props.pill(from)}
                        to={props.pill(edge.to)}
                        bend={layout.bends[from][place]}
                        load={props.flow.as_ref().map(|flow| (flow.tosses, flow.moved[from][place]))}
                        label={words::edge_name(graph, edge)}
                        stress={props.stress(from, edge)}
                        is_crowded={layout.crowded}
                    />
                }
            }
            if let Some(Pill { at, size: (width, height) }) = here.map(|here| layout.pills[here]) {
                <g ref={walker} class="walker" transform={format!("translate({})", pair(at))}>
                    <path class="outline" d={rounded_box((0.0, 0.0), (width + 8.0, height + 8.0), 12.0)} />
                </g>
            }
            <g class="nodes">
                for index in dots.into_iter().chain(labelled) {
                    <GraphNode
                        key={index}
                        {laid_out}
                        {index}
                        pill={props.pill(index)}
                        purpose={*purpose}
                        chance={chance(index)}
                        shows_goal={props.shows_goals}
                        is_duel={*is_duel}
                    />
                }
            </g>
        </Canvas>
    }
}

impl Props {
    /// In a large graph only the goals, the node in play and those next to it are drawn in full.
    fn is_dot(&self, node: usize) -> bool {
        let (graph, layout) = &*self.laid_out;
        let is_near = |here: usize| {
            here == node || graph.nodes[here].edges.iter().any(|edge| edge.to == node)
        };
        layout.dotted && graph.nodes[node].ends.is_none() && !self.here.is_some_and(is_near)
    }

    fn pill(&self, node: usize) -> Pill {
        let (_, layout) = &*self.laid_out;
        let pill = layout.pills[node];
        if self.is_dot(node) { Pill { size: GraphLayout::DOT, ..pill } } else { pill }
    }

    fn stress(&self, from: usize, edge: &Edge) -> Stress {
        let (graph, layout) = &*self.laid_out;
        if self.lit.or(self.came_from.zip(self.here)) == Some((from, edge.to)) {
            Stress::Taken
        } else if !self.shows_goals {
            Stress::Plain
        } else if graph.nodes[from].ends.is_some() || edge.chance.is_zero() {
            Stress::Unused
        } else if self.here == Some(from) {
            Stress::Next
        } else if layout.crowded && graph.nodes[edge.to].ends.is_none() {
            Stress::Faint
        } else {
            Stress::Plain
        }
    }
}
