//! The running share of games won, closing on the exact chance.

use super::parts::{controls, group, only_if};
use super::{Drawing, Drawn, Placing, Scene, score};
use crate::jobs::{Draft, Missing};
use crate::layout::{Axis, Plot};
use crate::state::Action;
use crate::words;
use penney::page::{Simulation, approximate, band, grouped};
use std::rc::Rc;

/// A longer game would take too long even once.
const LONGEST_GAME: f64 = 1e10;

fn simulation(scene: &Scene) -> Result<Draft<Simulation>, Missing> {
    if let Some((so_far, milliseconds)) = scene.state.stopped.clone() {
        return Ok(Draft { so_far, progress: None, milliseconds });
    }
    let games = scene.setup.games.filter(|_| scene.can_play(1, LONGEST_GAME)).unwrap_or(0);
    scene.jobs().simulation(scene.game, scene.session.seed, games)
}

pub fn is_simulating(scene: &Scene) -> bool {
    match simulation(scene) {
        Ok(draft) => draft.progress.is_some(),
        Err(missing) => matches!(missing, Missing::Working(_)),
    }
}

pub fn draw(scene: &Scene) -> Drawing {
    let Draft { so_far, progress, milliseconds } = simulation(scene)?;
    let (games, wanted) = (so_far.games(), scene.setup.games.unwrap_or(0));
    let tally = score::tally(scene, &so_far.counts, false);
    if !scene.can_play(1, LONGEST_GAME) {
        let caption =
            "These games cannot be played out: the limit for simulation is 10¹⁰ tosses in one."
                .into();
        return Ok(Drawn { body: tally, caption, progress: None });
    }
    let player = words::favourite(&scene.odds).unwrap_or(0);
    let shares: Vec<_> = so_far
        .history
        .iter()
        .chain([&so_far.counts])
        .map(|counts| (counts[player], counts.iter().sum()))
        .collect();
    let caption = match games {
        0 if progress.is_some() => {
            "The first game is still being played. Games this long can take minutes.".into()
        }
        0 => format!(
            "Choose how many games to play, and watch {}’s share close on the exact chance.",
            scene.called(player)
        ),
        _ if milliseconds < 50.0 => {
            format!("{} played from seed {}.", words::counted(games, "game"), scene.session.seed)
        }
        _ => {
            let speed = (games as f64 * 1000.0 / milliseconds) as u64;
            let rounding = 10u64.pow(speed.max(1).ilog10().saturating_sub(1));
            format!(
                "{} played from seed {}, at {} a second.",
                words::counted(games, "game"),
                scene.session.seed,
                grouped(speed / rounding * rounding)
            )
        }
    };
    let plot = closing_in(
        scene,
        player,
        &shares,
        if wanted == 0 { 1000 } else { wanted },
        approximate(&scene.odds.wins[player]),
    );
    let body = group(vec![
        buttons(scene, so_far, progress, milliseconds),
        scene.svg(plot.picture, &caption),
        only_if(scene.placing == Placing::InView, tally),
    ]);
    Ok(Drawn { body, caption, progress })
}

/// A player's share after each (wins, games), inside the band that holds 95% of runs.
pub fn closing_in(
    scene: &Scene,
    player: usize,
    shares: &[(u64, u64)],
    most: u64,
    chance: f64,
) -> Plot {
    let y = Axis::chances(0.0, 1.0, &format!("won by {}", scene.called(player)));
    let mut plot = Plot::new(scene.narrow, Axis::powers(most as f64, "games played"), y);
    let place = |games: u64| (games as f64).log10();
    if !scene.is_hidden() {
        let counts = std::iter::successors(Some(1), |&games| {
            (games < most.max(10)).then(|| (games + games / 4 + 1).min(most.max(10)))
        });
        plot.band(
            "band",
            &counts.map(|games| (place(games), band(games, chance))).collect::<Vec<_>>(),
        );
        plot.line("rule", &[(0.0, chance), (99.0, chance)]);
        let label = format!("exact {}, 95% band", words::percent(&words::from_float(chance)));
        plot.picture.text("small end", (plot.picture.width - 6.0, 9.0), &label);
    }
    let points: Vec<_> = shares
        .iter()
        .filter(|share| share.1 > 0)
        .map(|&(wins, games)| (place(games), wins as f64 / games as f64))
        .collect();
    plot.line(&format!("curve {}", words::colour(player)), &points);
    points
        .last()
        .into_iter()
        .for_each(|&last| plot.dot(&format!("solid {}", words::colour(player)), last));
    plot
}

fn buttons(
    scene: &Scene,
    so_far: Rc<Simulation>,
    progress: Option<f32>,
    milliseconds: f64,
) -> yew::Html {
    let wanted = scene.setup.games.unwrap_or(0);
    let powers = (0..=12).map(|power| 10u64.pow(power));
    let counts =
        (!powers.clone().any(|count| count == wanted)).then_some(wanted).into_iter().chain(powers);
    let choices: Vec<_> = counts
        .map(|count| {
            (count.to_string(), if count == 0 { "choose…".into() } else { grouped(count) })
        })
        .collect();
    let choices: Vec<_> = choices.iter().map(|(value, label)| (&**value, &**label)).collect();
    let (label, action) = match (progress, wanted) {
        (Some(_), _) => ("Stop", Action::KeepSimulation(so_far, milliseconds)),
        (_, 0) => ("Simulate a million", Action::Set("games", "1000000".into())),
        _ => ("Simulate again", Action::Restart),
    };
    let select = scene.select(
        "Games",
        &wanted.to_string(),
        &choices,
        Box::new(|games| Action::Set("games", games)),
    );
    controls(vec![scene.styled_button("primary", label, None, Some(action)), select])
}
