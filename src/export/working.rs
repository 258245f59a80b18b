//! The worked solution as Markdown with LaTeX.

use super::sheet::{latex_text, markdown_text};
use crate::words::{self, say};
use num_traits::{One, Zero};
use penney::page::{Graph, Sum, Working};
use penney::{Fraction, Game};

pub fn working(game: &Game, graph: &Graph, working: &Working) -> String {
    let title = markdown_text(&words::matchup(game));
    let pattern = markdown_text(&words::called(game, graph.player));
    let mut text = format!("# {title}\n\n{}\n", say!(working_exported, pattern));
    for lines in working.steps() {
        text += &format!("\n{}\n", markdown_text(&words::step_of_working(graph, lines)));
        for line in lines {
            let sums: Vec<_> = line.sums.iter().map(|each| sum(graph, each)).collect();
            text += &format!("\n$${} = {}$$\n", chance(graph, line.node), sums.join(" = "));
        }
    }
    text + &format!("\n$${} = {}$$\n", sum(graph, &working.opening), fraction(&working.answer))
}

fn chance(graph: &Graph, node: usize) -> String {
    format!("f(\\text{{{}}})", latex_text(&words::node_name(graph, node)).replace('$', ""))
}

fn sum(graph: &Graph, sum: &Sum) -> String {
    let has_constant = !sum.constant.is_zero() || sum.terms.is_empty();
    let term = |(share, node): &(Fraction, usize)| match share.is_one() {
        true => chance(graph, *node),
        false => format!("{}\\,{}", fraction(share), chance(graph, *node)),
    };
    let constant = has_constant.then(|| fraction(&sum.constant));
    Vec::from_iter(constant.into_iter().chain(sum.terms.iter().map(term))).join(" + ")
}

fn fraction(value: &Fraction) -> String {
    if value.is_integer() {
        value.to_string()
    } else {
        format!("\\frac{{{}}}{{{}}}", value.numer(), value.denom())
    }
}
