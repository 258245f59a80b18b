//! Games won, beside the exact chance.

use super::parts::{div, literal, note, only_if, outcome, table, text};
use super::{Drawing, Scene, drawn};
use crate::layout::Picture;
use crate::words;
use num_traits::Zero;
use penney::page::{approximate, grouped};
use penney::ratio;
use yew::prelude::*;

pub fn draw(scene: &Scene) -> Drawing {
    let (game, score, hidden) = (scene.game, &scene.session.score, scene.is_hidden());
    let mut remarks = if hidden || !game.set().is_plain_race {
        Vec::new()
    } else {
        words::oddities(game, &scene.odds)
    };
    remarks.truncate(2);
    remarks.extend(words::upset(game, &scene.odds, score).filter(|_| !hidden));
    let caption = if hidden {
        format!("Who wins: {}?", words::matchup(game))
    } else {
        words::verdict(game, &scene.odds)
    };
    let bounds = super::answers::bounds(scene).filter(|_| !hidden);
    remarks.extend(bounds);
    drawn(
        vec![tally(scene, score, true), only_if(!remarks.is_empty(), note(&remarks.join(" ")))],
        caption,
    )
}

/// A row for each outcome that can happen: how often it has, and how often it should.
pub fn tally(scene: &Scene, counts: &[u64], carries_chances: bool) -> Html {
    let (games, hidden) = (counts.iter().sum::<u64>(), scene.is_hidden());
    let row = |(slot, (name, chance)): (usize, (String, &penney::Fraction))| {
        let (count, is_player) = (counts[slot], slot < scene.game.players());
        let share = ratio(count, games.max(1));
        let colour = if is_player { words::colour(slot) } else { "" };
        let mut bar = Picture::new(120.0, 20.0);
        bar.block("track", (1.0, 4.0), (119.0, 16.0));
        bar.block(
            &format!("solid {colour}"),
            (1.0, 4.0),
            (1.0 + 118.0 * approximate(&share), 16.0),
        );
        if !hidden {
            let across = 1.0 + 118.0 * approximate(chance);
            bar.line("exact", &[(across, 0.0), (across, 20.0)]);
        }
        let won = literal("count", &grouped(count));
        let exact = literal("", &scene.chance(chance));
        (is_player || count > 0 || !hidden && !chance.is_zero()).then(|| {
            vec![
                outcome(scene.game, slot),
                if is_player {
                    scene.answer(&format!("score-{}", slot + 1), count.to_string(), won)
                } else {
                    won
                },
                div(
                    "share",
                    vec![
                        scene.svg(bar, ""),
                        literal("", &if games == 0 { "–".into() } else { words::percent(&share) }),
                    ],
                ),
                match (hidden, carries_chances) {
                    (true, _) => text("span", "", "?"),
                    (_, true) => scene.exact(&name, chance, exact),
                    _ => literal("", &words::percent(chance)),
                },
            ]
        })
    };
    table(
        "tally",
        &["Pattern", "Won", "So far", "Exact"],
        scene.outcomes().into_iter().enumerate().filter_map(row).collect(),
    )
}
