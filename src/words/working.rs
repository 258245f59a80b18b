//! The solver's lines of working, grouped into steps and told in words.

use num_traits::Zero;
use penney::page::{Graph, Line, Reason, Sum, Working, listed};

pub struct Step<'a> {
    pub says: String,
    /// None in the last step, which is the average.
    pub lines: &'a [Line],
}

pub fn node_name(graph: &Graph, node: usize) -> &str {
    if graph.nodes[node].label.is_empty() { "start" } else { &graph.nodes[node].label }
}

pub fn steps<'a>(graph: &Graph, working: &'a Working) -> Vec<Step<'a>> {
    let name = |node: &usize| node_name(graph, *node).to_owned();
    let together = |a: &Line, b: &Line| {
        a.reason == b.reason && matches!(a.reason, Reason::Known | Reason::Equation)
    };
    let step = |lines: &'a [Line]| {
        let here = name(&lines[0].node);
        let says = match &lines[0].reason {
            Reason::Known => "Where the game is settled, the chance is 1 or 0.".into(),
            Reason::Equation => {
                "Everywhere else, it is the average over the next toss: one equation for each node."
                    .into()
            }
            Reason::Loop => format!(
                "{here} can lead back to itself. That only delays things, so the loop drops out."
            ),
            Reason::Twin(twin) => format!(
                "{here} leads to the same nodes as {}, so it has the same chance.",
                name(twin)
            ),
            Reason::Substitute { nodes, .. } if nodes.is_empty() => {
                format!("{here} is on both sides. Gather it on the left.")
            }
            Reason::Substitute { nodes, gathered } => {
                let known = listed(&nodes.iter().map(name).collect::<Vec<_>>(), "and");
                let then = if *gathered {
                    format!(" Then {here} is on both sides, so gather it.")
                } else {
                    String::new()
                };
                format!("At {here}, put in what we know of {known}.{then}")
            }
            Reason::Back => format!("Go back to {here} with the values found since."),
        };
        Step { says, lines }
    };
    let says = match graph.order {
        Some(order) => format!(
            "The first {order} tosses decide where the walk begins, so average over the nodes."
        ),
        None => "The walk begins at the start, so that is the answer.".into(),
    };
    working.lines.chunk_by(together).map(step).chain([Step { says, lines: &[] }]).collect()
}

/// The answer, as an average over the nodes where the walk can begin.
pub fn opening_sum(graph: &Graph) -> Sum {
    let starts = graph.nodes.iter().enumerate().filter(|node| !node.1.start.is_zero());
    Sum {
        terms: starts.map(|(index, node)| (node.start.clone(), index)).collect(),
        ..Sum::default()
    }
}
