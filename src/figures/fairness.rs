//! The rule sets side by side.

use super::parts::div;
use super::{Drawing, Drawn, Page, Scene, stages, tape};
use crate::export::Sheet;
use crate::jobs::{Fairness, Missing};
use crate::layout::{Axis, Plot};
use crate::state::{Order, Session};
use crate::words;
use penney::page::{RuleSet, approximate};
use penney::{Coin, Game};
use yew::prelude::*;

fn fairest_first(found: &[Fairness]) -> Vec<&Fairness> {
    let mut ranked: Vec<&Fairness> = Vec::new();
    for each in found {
        let size = |each: &Fairness| approximate(&each.edge).abs();
        ranked.insert(ranked.partition_point(|other| size(other) <= size(each)), each);
    }
    ranked
}

pub fn draw(scene: &Scene) -> Drawing {
    let draft = scene.jobs().fairness()?;
    let ranked = fairest_first(&draft.so_far);
    let names: Vec<_> = ranked.iter().map(|each| each.set.title.to_owned()).collect();
    let edges = || ranked.iter().map(|each| approximate(&each.edge));
    let x = Axis::chances(
        edges().fold(-0.01, f64::min),
        edges().fold(0.0, f64::max) + 0.25,
        "the second player’s edge",
    );
    let mut plot = Plot::rows(scene.narrow, x, &names);
    for (row, (each, edge)) in ranked.iter().zip(edges()).enumerate() {
        let row = row as f64;
        plot.block(
            if edge > 0.0 { "solid p2" } else { "solid p1" },
            (0.0, row - 0.32),
            (edge, row + 0.32),
        );
        let (across, down) = plot.at((edge.max(0.0), row));
        plot.picture.text(
            "small start",
            (across + 5.0, down),
            &if edge.abs() < 1e-9 { "fair".into() } else { words::percent(&each.edge) },
        );
    }
    plot.line("axis", &[(0.0, -1.0), (0.0, 99.0)]);
    let fair: Vec<_> = ranked
        .iter()
        .filter(|each| approximate(&each.edge).abs() < 1e-9)
        .map(|each| format!("“{}”", each.set.title))
        .collect();
    let fair = if fair.is_empty() { "none".into() } else { penney::page::listed(&fair, "and") };
    let caption = format!(
        "The second player’s chance less the first’s, when both choose their best pattern of three. Exactly fair: {fair}."
    );
    Ok(Drawn { body: scene.svg(plot.picture, &caption), caption, progress: draft.progress })
}

pub fn sheet(scene: &Scene) -> Result<Sheet, Missing> {
    let draft = scene.jobs().fairness()?;
    draft.progress.map_or(Ok(()), |done| Err(Missing::Working(done)))?;
    let row = |each: &Fairness| {
        vec![
            each.set.title.into(),
            each.game.spelt(0),
            each.game.spelt(1),
            words::decimal(&each.edge, 6),
        ]
    };
    Ok(Sheet::new(
        &["Rules", "Best opening", "Best reply", "Edge"],
        fairest_first(&draft.so_far).into_iter().map(row).collect(),
    ))
}

/// A rule set's example, as it stands at the end of a short game.
pub fn thumbnail(page: &Page, set: &RuleSet) -> Option<Html> {
    let game = Game::variant(set.name, &[], Coin::fair(set.faces).ok()?, &set.example).ok()?;
    let mut session = Session::new(&game, set.name.len() as u64).ok()?;
    session.order([Order::Tosses(2)]);
    while session.length < 7 && session.games() == 0 {
        session.order([Order::Tosses(1)]);
    }
    Some(
        html! { <div class="thumbnail" aria-hidden="true">{ div("", vec![stages::draw(page, &session), tape::draw(page, &session)]) }</div> },
    )
}
