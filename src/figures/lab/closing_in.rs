//! A running share of games won, closing on the exact chance.

use crate::context::use_look;
use crate::layout::{Axis, Plot};
use crate::ui::{Drawing, use_screen};
use crate::words::{self, say};
use penney::Game;
use penney::page::{band, from_float};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub player: usize,
    pub chance: f64,
    /// The player's wins and the games so far, at each stage.
    pub stages: Vec<(u64, u64)>,
    /// The games that the axis must reach.
    pub most: u64,
    pub summary: AttrValue,
}

/// It is drawn inside the band that holds 95% of runs.
#[component]
pub fn ClosingIn(Props { game, player, chance, stages, most, summary }: &Props) -> Html {
    let y = Axis::chances(0.0, 1.0, &say!(axis_won_by, pattern = words::called(game, *player)));
    let mut plot =
        Plot::new(use_screen().narrow, Axis::powers(*most as f64, &say!(axis_games_played)), y);
    let place = |games: u64| (games as f64).log10();
    if !use_look().hidden {
        let end = (*most).max(10);
        let counts = std::iter::successors(Some(1), |&games| {
            (games < end).then(|| (games + games / 4 + 1).min(end))
        });
        plot.band(
            "band",
            &Vec::from_iter(counts.map(|games| (place(games), band(games, *chance)))),
        );
        plot.line("rule", &[(0.0, *chance), (place(end), *chance)]);
        let label = say!(exact_with_band, percent = words::percent(&from_float(*chance)));
        plot.picture.text("small end", (plot.picture.width - 6.0, 9.0), &label);
    }
    let played = stages.iter().filter(|&&(_, games)| games > 0);
    let points =
        Vec::from_iter(played.map(|&(wins, games)| (place(games), wins as f64 / games as f64)));
    plot.line(&format!("curve {}", words::colour(*player)), &points);
    if let Some(&last) = points.last() {
        plot.dot(&format!("solid {}", words::colour(*player)), last);
    }
    html! { <Drawing picture={plot.picture} {summary} /> }
}
