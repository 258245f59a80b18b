//! A running share of games, or a running mean, closing on its exact value.

use crate::context::use_look;
use crate::layout::{Axis, Plot};
use crate::ui::{Drawing, use_screen};
use crate::words::{self, say};
use penney::page::{band, from_float};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the vertical axis.
    pub title: AttrValue,
    /// Whose colour it takes.
    pub player: usize,
    pub exact: f64,
    /// Of one game's number, where that is more than a win or a loss.
    #[prop_or_default]
    pub deviation: Option<f64>,
    /// The sum of those numbers and the games so far, at each stage.
    pub stages: Vec<(u64, u64)>,
    /// The games that the axis must reach.
    pub most: u64,
    pub summary: AttrValue,
}

/// It is drawn inside the band that holds 95% of runs.
#[component]
pub fn ClosingIn(Props { title, player, exact, deviation, stages, most, summary }: &Props) -> Html {
    let (y, said) = match *deviation {
        Some(deviation) => {
            let reach = (2.0 * deviation).max(exact / 100.0).max(1e-9);
            (
                Axis::amounts((exact - reach).max(0.0), exact + reach, title),
                words::rounded(&from_float(*exact)),
            )
        }
        None => (Axis::chances(0.0, 1.0, title), words::percent(&from_float(*exact))),
    };
    let usual =
        |games: u64| match deviation.map(|deviation| 1.96 * deviation / (games as f64).sqrt()) {
            Some(reach) => (exact - reach, exact + reach),
            None => band(games, *exact),
        };
    let mut plot =
        Plot::new(use_screen().narrow, Axis::powers(*most as f64, &say!(axis_games_played)), y);
    let place = |games: u64| (games as f64).log10();
    if !use_look().hidden {
        let end = (*most).max(10);
        let counts = std::iter::successors(Some(1), |&games| {
            (games < end).then(|| (games + games / 4 + 1).min(end))
        });
        plot.band("band", &Vec::from_iter(counts.map(|games| (place(games), usual(games)))));
        plot.line("rule", &[(0.0, *exact), (place(end), *exact)]);
        plot.picture.text(
            "small end",
            (plot.picture.width - 22.0, 40.0),
            &say!(exact_with_band, value = said),
        );
    }
    let played = stages.iter().filter(|&&(_, games)| games > 0);
    let points =
        Vec::from_iter(played.map(|&(sum, games)| (place(games), sum as f64 / games as f64)));
    plot.line(&format!("curve {}", words::colour(*player)), &points);
    if let Some(&last) = points.last() {
        plot.dot(&format!("solid {}", words::colour(*player)), last);
    }
    html! { <Drawing picture={plot.picture} {summary} /> }
}
