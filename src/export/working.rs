//! The worked solution as Markdown with LaTeX.

use super::sheet::{latex_text, markdown_text};
use crate::words;
use num_traits::{One, Zero};
use penney::page::{Graph, Sum, Working};
use penney::{Fraction, Game};

pub fn working(game: &Game, graph: &Graph, working: &Working) -> String {
    let chance = |node: usize| {
        format!("f(\\text{{{}}})", latex_text(words::node_name(graph, node)).replace('$', ""))
    };
    let sum = |sum: &Sum| {
        let constant =
            (!sum.constant.is_zero() || sum.terms.is_empty()).then(|| fraction(&sum.constant));
        let term = |(share, node): &(Fraction, usize)| match share.is_one() {
            true => chance(*node),
            false => format!("{}\\,{}", fraction(share), chance(*node)),
        };
        constant.into_iter().chain(sum.terms.iter().map(term)).collect::<Vec<_>>().join(" + ")
    };
    let (title, player) =
        (markdown_text(&words::matchup(game)), markdown_text(&words::called(game, graph.player)));
    let mut text =
        format!("# {title}\n\nLet $f(x)$ be the chance that {player} wins from node $x$.\n");
    for step in words::steps(graph, working) {
        text += &format!("\n{}\n", markdown_text(&step.says));
        for line in step.lines {
            let sums: Vec<_> = line.sums.iter().map(sum).collect();
            text += &format!("\n$${} = {}$$\n", chance(line.node), sums.join(" = "));
        }
    }
    text + &format!("\n$${} = {}$$\n", sum(&words::opening_sum(graph)), fraction(&working.answer))
}

fn fraction(value: &Fraction) -> String {
    if value.is_integer() {
        value.to_string()
    } else {
        format!("\\frac{{{}}}{{{}}}", value.numer(), value.denom())
    }
}
