//! The working, a step at a time beside the graph.

use super::graph::{self, Marks};
use super::parts::{
    controls, div, folded, fraction, group, literal, only_if, paragraph, tag, text,
};
use super::{Drawing, Placing, Scene, drawn};
use crate::jobs::Missing;
use crate::state::Action;
use crate::words::{self, Step};
use num_traits::{One, Zero};
use penney::Fraction;
use penney::page::{Graph, Line, Sum, Working};
use yew::prelude::*;

/// Lines shown before the rest of a step is folded.
const UNFOLDED: usize = 6;

pub fn step_count(scene: &Scene) -> Result<usize, Missing> {
    Ok(words::steps(&*scene.jobs().graph(scene.game)?, &*scene.jobs().working(scene.game)?).len())
}

pub fn draw(scene: &Scene) -> Drawing {
    let (graph, working) = (scene.jobs().graph(scene.game)?, scene.jobs().working(scene.game)?);
    let steps = words::steps(&graph, &working);
    let now = scene.state.display.step.min(steps.len() - 1);
    let is_found = |node| {
        steps[..=now]
            .iter()
            .flat_map(|step| step.lines)
            .any(|line| line.node == node && line.value().is_some())
    };
    let here = if let [only] = steps[now].lines { Some(only.node) } else { None };
    let picture = graph::picture(
        scene,
        &graph,
        &Marks { here, came_from: None, shows_chance: &is_found, is_live: false },
    )?;
    let go = |step: Option<usize>| {
        step.filter(|&step| step < steps.len())
            .map(|step| Action::Set("step", (step + 1).to_string()))
    };
    let buttons = controls(vec![
        scene.styled_button("", "Back", None, go(now.checked_sub(1))),
        scene.styled_button("primary", "Next step", None, go(Some(now + 1))),
        text("span", "note", &format!("{} of {}", now + 1, steps.len())),
    ]);
    let paper = html! { <div aria-live="polite">{ step(scene, &graph, &working, &steps[now], UNFOLDED) }</div> };
    let caption =
        format!("f(x) is the chance that {} wins from node x.", scene.called(graph.player));
    let picture = scene.svg(picture, "The graph, with the chances found so far.");
    drawn(
        vec![div("beside", vec![div("wide", vec![picture]), div("paper", vec![buttons, paper])])],
        caption,
    )
}

pub fn whole_working(scene: &Scene) -> Result<Html, Missing> {
    let (graph, working) = (scene.jobs().graph(scene.game)?, scene.jobs().working(scene.game)?);
    let item = |each: &Step| tag("li", "", vec![step(scene, &graph, &working, each, usize::MAX)]);
    Ok(tag("ol", "working", words::steps(&graph, &working).iter().map(item).collect()))
}

fn step(scene: &Scene, graph: &Graph, working: &Working, step: &Step, unfolded: usize) -> Html {
    let mut lines: Vec<_> = step.lines.iter().map(|each| line(graph, each)).collect();
    if lines.is_empty() {
        lines.push(average(scene, graph, working));
    }
    let rest = lines.split_off(lines.len().min(unfolded));
    let more = format!("and {} more", rest.len());
    let more = only_if(
        !rest.is_empty(),
        if scene.placing == Placing::InView {
            folded(&more, rest)
        } else {
            text("p", "note", &more)
        },
    );
    group(vec![paragraph(&step.says), group(lines), more])
}

fn equation(sides: Vec<Html>) -> Html {
    div("equation", joined(sides, " = "))
}

fn joined(parts: Vec<Html>, sign: &str) -> Vec<Html> {
    parts.into_iter().flat_map(|part| [sign.into(), part]).skip(1).collect()
}

pub fn chance_at(graph: &Graph, node: usize) -> Html {
    literal("unbroken", &format!("f({})", words::node_name(graph, node)))
}

fn line(graph: &Graph, line: &Line) -> Html {
    equation(
        [chance_at(graph, line.node)]
            .into_iter()
            .chain(line.sums.iter().map(|each| sum(graph, each)))
            .collect(),
    )
}

/// A very long fraction is rounded, to keep the line readable.
fn number(value: &Fraction) -> Html {
    if value.denom().bits() < 50 {
        fraction(value)
    } else {
        literal("", &format!("{}…", words::decimal(value, 6)))
    }
}

fn sum(graph: &Graph, sum: &Sum) -> Html {
    let constant = (!sum.constant.is_zero() || sum.terms.is_empty()).then(|| number(&sum.constant));
    let term = |(share, node): &(Fraction, usize)| {
        tag(
            "span",
            "unbroken",
            vec![only_if(!share.is_one(), number(share)), chance_at(graph, *node)],
        )
    };
    group(joined(constant.into_iter().chain(sum.terms.iter().map(term)).collect(), " + "))
}

fn average(scene: &Scene, graph: &Graph, working: &Working) -> Html {
    let terms = words::opening_sum(graph).terms;
    let is_even = terms.iter().all(|term| term.0 == terms[0].0);
    let term = |(share, node): &(Fraction, usize)| {
        let chance = graph.nodes[*node].chance.as_ref().map(number).unwrap_or_default();
        if is_even {
            chance
        } else {
            tag("span", "unbroken", vec![number(share), "·".into(), chance])
        }
    };
    let mut all = joined(terms.iter().take(16).map(term).collect(), " + ");
    all.extend((terms.len() > 16).then(|| " + …".into()));
    let all = if is_even {
        group(vec![number(&terms[0].0), "(".into(), group(all), ")".into()])
    } else {
        group(all)
    };
    let (wins, answer) = (
        literal("", &format!("P({} wins)", scene.called(graph.player))),
        tag("strong", "", vec![number(&working.answer)]),
    );
    equation(if terms.len() == 1 {
        vec![wins, chance_at(graph, terms[0].1), answer]
    } else {
        vec![wins, all, answer]
    })
}
