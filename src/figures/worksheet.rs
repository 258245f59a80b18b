//! A worksheet for the game on the page, and its answer key.

use super::Scene;
use super::equations::{chance_at, whole_working};
use super::graph::{self, Marks};
use super::parts::{div, group, note, only_if, paragraph, table, text};
use crate::layout::{Picture, Shape};
use crate::words;
use penney::page::Graph;
use yew::prelude::*;

const GAMES: usize = 10;
/// More nodes than this make too many equations for one page.
const MOST_NODES: usize = 16;

pub fn worksheet(scene: &Scene) -> Html {
    let (game, steps) = (scene.game, words::plural(scene.game.set().step));
    let title = format!("Penney’s game: {}", words::matchup(game));
    let boxes: Vec<_> =
        (0..game.players()).map(|player| format!("☐ {}", scene.called(player))).collect();
    let blank = |game: usize| vec![game.to_string().into(), Html::default(), Html::default()];
    let graph = scene
        .jobs()
        .graph(game)
        .ok()
        .filter(|graph| graph.nodes.len() <= MOST_NODES && game.limit().is_none());
    let sheet = vec![
        text("h3", "", &title),
        paragraph(&format!(
            "Name ________________________   {}{}",
            game.set().rule,
            words::conditions(game)
        )),
        text("h4", "", "1. Predict"),
        paragraph(&format!(
            "Who will win more often?   {}   ☐ no difference.\nWhy? ____________________________________________________________",
            boxes.join("   ")
        )),
        text("h4", "", "2. Play"),
        table(
            "recording",
            &["Game", &format!("Write down the {steps}"), "Winner"],
            (1..=GAMES).map(blank).collect(),
        ),
        text("h4", "", "3. Explain"),
        match &graph {
            Some(graph) => exercises(scene, graph),
            None => paragraph(
                "Pool the class’s results. What do they suggest, and what about the patterns could explain it?",
            ),
        },
    ];
    let solved = graph.as_ref().map(|graph| {
        div("beside", vec![drawing(scene, graph, true), whole_working(scene).unwrap_or_default()])
    });
    let key = vec![
        text("h3", "", &format!("Answer key: {}", words::matchup(game))),
        paragraph(&(words::verdict(game, &scene.odds) + &words::conditions(game))),
        solved.unwrap_or_else(|| note(&format!("The graph and equations are left out: they need a game of at most {MOST_NODES} nodes, with no toss limit."))),
    ];
    group(vec![div("sheet", sheet), only_if(!scene.is_hidden(), div("sheet key", key))])
}

fn exercises(scene: &Scene, graph: &Graph) -> Html {
    let equation = |(index, node): (usize, &penney::page::Node)| {
        let blanks = if node.ends.is_some() {
            "____".into()
        } else {
            vec!["__ f(_____)"; node.edges.len().min(3)].join(" + ")
        };
        div("equation", vec![chance_at(graph, index), format!(" = {blanks}").into()])
    };
    let name = scene.called(graph.player);
    group(vec![
        note(&format!(
            "Label the empty nodes by following the arrows. Let f(x) be the chance that {name} wins from node x. Complete the equations and solve them."
        )),
        div(
            "beside",
            vec![
                drawing(scene, graph, false),
                div("blanks", graph.nodes.iter().enumerate().map(equation).collect()),
            ],
        ),
        paragraph(&format!("So the chance that {name} wins is ________")),
    ])
}

/// The graph with every label, or with only its first node's.
fn drawing(scene: &Scene, graph: &Graph, solved: bool) -> Html {
    let marks = Marks { here: None, came_from: None, shows_chance: &|_| solved, is_live: false };
    let mut picture = graph::picture(scene, graph, &marks).unwrap_or_else(|_| Picture::default());
    let nodes = picture.shapes.iter_mut().filter_map(|shape| match shape {
        Shape::Group { class, shapes, .. } if class.starts_with("node") && !solved => Some(shapes),
        _ => None,
    });
    nodes.skip(1).for_each(|shapes| shapes.truncate(2));
    div(
        "",
        vec![scene.svg(picture, if solved { "The graph, solved." } else { "A graph to label." })],
    )
}
