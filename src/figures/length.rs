//! When the game ends, stacked by winner.

use super::parts::{controls, div, outcome};
use super::scene::refuse_unless;
use super::{Drawing, Scene, drawn};
use crate::layout::{Axis, Plot};
use crate::state::Action;
use crate::words;
use penney::Length;
use penney::page::approximate;

/// More bars than this are merged.
const MOST_BARS: usize = 100;

pub fn draw(scene: &Scene) -> Drawing {
    let (game, step) = (scene.game, scene.game.set().step);
    refuse_unless(
        game.set().has_chain,
        "These rules are not a walk on a graph, so only the mean length and its spread are worked out.",
    )?;
    // Rounded up, so that moving the slider does not start the work again.
    let timeline =
        scene.jobs().timeline(game, scene.setup.within.unwrap_or(1).next_multiple_of(20))?;
    let mean = if let Length::Finite(mean) = &scene.odds.length {
        approximate(mean).round() as usize
    } else {
        usize::MAX
    };
    let within = scene.setup.within.unwrap_or(mean).clamp(1, timeline.horizon());

    let (slots, merged) = (game.players() + 2, timeline.horizon().div_ceil(MOST_BARS));
    let mean_of = |tosses: &[Vec<f64>]| {
        (0..slots)
            .map(|slot| tosses.iter().map(|toss| toss[slot]).sum::<f64>() / tosses.len() as f64)
            .collect()
    };
    let bars: Vec<Vec<f64>> = timeline.bars().chunks(merged).map(mean_of).collect();
    let tallest = bars.iter().map(|bar| bar.iter().sum()).fold(0.0, f64::max);
    let x = Axis::counts(
        0.4,
        timeline.horizon() as f64 + 0.6,
        &format!("{} in the game", words::plural(step)),
    );
    let mut plot = Plot::new(
        scene.narrow,
        x,
        Axis::chances(
            0.0,
            if tallest > 1e-290 { tallest * 1.08 } else { 1.0 },
            &format!("chance of ending on that {step}"),
        ),
    );
    plot.block("panel", (0.4, 0.0), (within as f64 + 0.5, 1.0));
    plot.picture.shapes.rotate_right(1);
    for (place, bar) in bars.iter().enumerate() {
        let (left, mut bottom) = ((place * merged) as f64 + 0.6, 0.0);
        for (slot, &chance) in bar.iter().enumerate().filter(|part| *part.1 > tallest / 500.0) {
            let class = if slot < game.players() {
                format!("solid {}", words::colour(slot))
            } else {
                "solid".into()
            };
            plot.block(&class, (left, bottom), (left + merged as f64 - 0.2, bottom + chance));
            bottom += chance;
        }
    }
    let (by, on) = (timeline.within(within), timeline.on(within));
    let exact = |chance| {
        if words::is_short(chance) {
            format!("{chance} ({})", words::percent(chance))
        } else {
            words::decimal(chance, 6)
        }
    };
    let caption = format!(
        "The game is {} within {} with chance {}, and on exactly that {step} with chance {}.",
        if game.limit().is_some() { "decided" } else { "over" },
        words::counted(within as u64, step),
        exact(&by),
        exact(&on)
    );
    let slider = scene.slider(
        "Within",
        [1, within, timeline.horizon()],
        Box::new(|tosses| Action::Set("within", tosses)),
    );
    let stacked = (0..slots)
        .filter(|&slot| bars.iter().any(|bar| bar[slot] > 0.0))
        .map(|slot| outcome(game, slot));
    let key = div(
        "chances",
        [super::parts::text("span", "note", "From the bottom:")]
            .into_iter()
            .chain(stacked)
            .collect(),
    );
    let whole = super::parts::only_if(
        !words::is_short(&by),
        super::answers::long_text(scene, "exactly", by.to_string()),
    );
    drawn(vec![scene.svg(plot.picture, &caption), key, controls(vec![slider, whole])], caption)
}
