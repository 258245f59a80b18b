//! The graph, with the game walking on it.

use super::parts::{div, literal, table};
use super::{Drawing, Scene, drawn, play, tape};
use crate::jobs::Missing;
use crate::layout::{GraphLayout, Picture, Pill, arrow, heat_class};
use crate::words;
use num_traits::Zero;
use penney::Outcome;
use penney::page::{Graph, Node, approximate};
use yew::prelude::*;

/// What to stress in a drawing of the graph.
pub struct Marks<'a> {
    pub here: Option<usize>,
    pub came_from: Option<usize>,
    pub shows_chance: &'a dyn Fn(usize) -> bool,
    /// Whether this is the drawing that carries the answers and takes clicks.
    pub is_live: bool,
}

pub fn alone(scene: &Scene) -> Drawing {
    let (graph, tape) = (scene.jobs().graph(scene.game)?, &scene.session.tape);
    let came_from = tape.split_last().and_then(|(_, before)| graph.locate(scene.game, before));
    let marks = Marks {
        here: graph.locate(scene.game, tape),
        came_from,
        shows_chance: &|_| !scene.is_hidden(),
        is_live: true,
    };
    let nodes = match graph.order {
        Some(order) => format!("Each node is the last {order} tosses"),
        None => "Each node is what has matched".into(),
    };
    // Where nodes are too small to hold a chance, the caption gives the one in play.
    let here = marks.here.filter(|_| graph.nodes.len() > 24).map(|here| &graph.nodes[here]);
    let holder = scene.called(graph.player);
    let caption = if scene.is_hidden() || graph.nodes[0].chance.is_none() {
        format!("{nodes}. Follow the arrows until a pattern is reached.")
    } else if let Some(Node { label, chance: Some(chance), .. }) = here {
        format!("{nodes}. From {label}, {holder}’s chance is {}.", scene.chance(chance))
    } else {
        format!("{nodes}, with {holder}’s chance from there.")
    };
    drawn(
        vec![scene.svg(picture(scene, &graph, &marks)?, &caption), as_table(scene, &graph)],
        caption,
    )
}

pub fn walk(scene: &Scene) -> Drawing {
    let graph = alone(scene)?;
    let tossing = div(
        "tossing",
        vec![play::buttons(scene), tape::draw(scene, scene.session), play::status(scene.session)],
    );
    drawn(vec![div("beside", vec![div("wide", vec![graph.body]), tossing])], graph.caption)
}

pub fn picture(scene: &Scene, graph: &Graph, marks: &Marks) -> Result<Picture, Missing> {
    let layout = scene.jobs().layout(scene.game, scene.narrow, marks.is_live)?;
    let is_next = |node| {
        marks.here.is_some_and(|here| graph.nodes[here].edges.iter().any(|edge| edge.to == node))
    };
    let is_dot = |node: usize| {
        layout.dotted
            && graph.nodes[node].ends.is_none()
            && marks.here != Some(node)
            && !is_next(node)
    };
    let pill = |node: usize| Pill {
        size: if is_dot(node) { GraphLayout::DOT } else { layout.pills[node].size },
        ..layout.pills[node]
    };
    let mut picture = Picture::new(layout.size.0, layout.size.1);
    for (from, node) in graph.nodes.iter().enumerate() {
        for (edge, &bend) in node.edges.iter().zip(&layout.bends[from]) {
            let class = match graph.nodes[edge.to].ends {
                _ if (marks.came_from, marks.here) == (Some(from), Some(edge.to)) => "taken",
                _ if node.ends.is_some() || edge.chance.is_zero() => "unused",
                _ if marks.here == Some(from) => "next",
                Some(_) => "",
                None if layout.crowded => "faint",
                None => "",
            };
            let is_labelled = !layout.crowded || !["faint", "unused"].contains(&class);
            arrow(
                &mut picture,
                class,
                &pill(from),
                &pill(edge.to),
                bend,
                if is_labelled { &edge.label } else { "" },
            );
        }
    }
    // Dots go first, so that they lie under the labelled nodes.
    let (dots, labelled): (Vec<_>, Vec<_>) = (0..graph.nodes.len()).partition(|&node| is_dot(node));
    for index in [dots, labelled].concat() {
        let (node, pill) = (&graph.nodes[index], pill(index));
        let chance = node.chance.as_ref().filter(|_| (marks.shows_chance)(index));
        let (class, radius) = match node.ends {
            Some(Outcome::Win(player)) => (
                format!("goal {}", words::colour(player)),
                if player == 0 { pill.size.1 / 2.0 } else { 3.0 },
            ),
            _ => (
                chance
                    .filter(|_| scene.game.players() == 2 && node.ends.is_none())
                    .map_or("", |chance| heat_class(approximate(chance) * 1.4 - 0.7))
                    .into(),
                10.0f64.min(pill.size.1 / 2.2),
            ),
        };
        let (mut drawn, (x, y)) = (Picture::default(), pill.at);
        drawn.rounded("backing", pill.at, pill.size, radius);
        drawn.rounded("", pill.at, pill.size, radius);
        let lift = if layout.roomy && chance.is_some() { 8.0 } else { 0.0 };
        drawn.text(
            if is_dot(index) {
                "name small tag hint"
            } else if layout.roomy {
                "name"
            } else {
                "name small"
            },
            (x, y - lift),
            &label(graph, index),
        );
        if let Some(chance) = chance {
            let answer = scene.named(&format!("node-{}", node.label), chance.to_string());
            let is_named = marks.is_live && graph.order.is_some() && graph.player == 1;
            let shown = if scene.chance(chance).chars().count() > 6 {
                words::percent(chance)
            } else {
                scene.chance(chance)
            };
            drawn.answer(
                if layout.roomy { "small" } else { "unseen" },
                (x, y + 9.0),
                &shown,
                answer.filter(|_| is_named),
            );
        }
        let picks = (marks.is_live && graph.order.is_some()).then(|| node.label.clone());
        picture.pickable(
            &format!("node {class}{}", if picks.is_some() { " pickable" } else { "" }),
            picks,
            drawn,
        );
    }
    if let Some(pill) = marks.here.map(|here| layout.pills[here]) {
        let mut ring = Picture::default();
        ring.rounded("outline", (0.0, 0.0), (pill.size.0 + 8.0, pill.size.1 + 8.0), 12.0);
        picture.place("walker", pill.at, ring);
    }
    Ok(picture)
}

/// A long label keeps its end, which is what the next toss builds on.
fn label(graph: &Graph, node: usize) -> String {
    let name: Vec<_> = words::node_name(graph, node).chars().collect();
    if name.len() <= 10 {
        name.iter().collect()
    } else {
        ['…'].iter().chain(&name[name.len() - 8..]).collect()
    }
}

/// The same graph for a screen reader.
fn as_table(scene: &Scene, graph: &Graph) -> Html {
    let row = |(index, node): (usize, &Node)| {
        let edges: Vec<_> = node
            .edges
            .iter()
            .map(|edge| format!("{} to {}", edge.label, words::node_name(graph, edge.to)))
            .collect();
        let chance = node
            .chance
            .as_ref()
            .filter(|_| !scene.is_hidden())
            .map_or("?".into(), |chance| scene.chance(chance));
        let moves = if node.ends.is_some() { "the game ends".into() } else { edges.join(", ") };
        vec![literal("", words::node_name(graph, index)), moves.into(), literal("", &chance)]
    };
    div(
        "unseen",
        vec![table(
            "",
            &["Node", "Leads by", "Chance"],
            graph.nodes.iter().enumerate().map(row).collect(),
        )],
    )
}
