//! Each player's chance as the coin's bias changes.

use super::parts::{div, group, literal, note, only_if, outcome, stacked};
use super::{Drawing, Drawn, Placing, Scene, answers};
use crate::jobs::Missing;
use crate::layout::{Axis, Picture, Plot};
use crate::words;
use penney::Pattern;
use penney::page::{Band, Formula, Polynomial, approximate, listed};
use yew::prelude::*;

pub fn draw(scene: &Scene) -> Drawing {
    let game = scene.game;
    let formulas = scene.jobs().formulas(game)?;
    let formulas = only_if(
        scene.placing == Placing::InView,
        group(formulas.iter().enumerate().map(|each| formula(scene, each)).collect()),
    );
    let curves = match scene.jobs().curves(game) {
        Err(Missing::Working(done)) => {
            return Ok(Drawn { body: formulas, caption: String::new(), progress: Some(done) });
        }
        curves => curves?,
    };
    let x = Axis::chances(0.0, 1.0, &format!("p, the chance of {}", game.coin().faces()[0]));
    let mut plot = Plot::new(scene.narrow, x, Axis::chances(0.0, 1.0, "chance of winning"));
    let p = approximate(&game.coin().chance(0));
    plot.line("rule", &[(p, 0.0), (p, 1.0)]);
    let mut named: Vec<(f64, f64)> = Vec::new();
    for (player, chances) in curves.chances.iter().enumerate() {
        let points: Vec<_> = chances
            .iter()
            .enumerate()
            .map(|(step, &chance)| (step as f64 / (chances.len() - 1) as f64, chance))
            .collect();
        plot.line(&format!("curve {}", words::colour(player)), &points);
        plot.dot(
            &format!("solid {}", words::colour(player)),
            (p, approximate(&scene.odds.wins[player])),
        );
        // Each curve is named where it is furthest from the others.
        let room = |step: &usize| {
            let others = curves.chances.iter().enumerate().filter(|other| other.0 != player);
            others
                .map(|other| ((other.1[*step] - chances[*step]).abs() * 1e4) as u32)
                .min()
                .unwrap_or(0)
                + (chances[*step] * 3e3) as u32
        };
        let is_clear = |step: usize| {
            let (p, chance) = points[step];
            named.iter().all(|other| (other.0 - p).abs() > 0.5 || (other.1 - chance).abs() > 0.1)
        };
        let step = (10..chances.len() - 10)
            .max_by_key(|step| (is_clear(*step), (30..171).contains(step), room(step)))
            .unwrap_or(0);
        named.push(points[step]);
        let name = if game.players() > 4 {
            String::new()
        } else {
            words::shortened(&game.spelt(player), 14)
        };
        plot.label(
            &format!("coloured {}", words::colour(player)),
            points[step],
            &format!("{} {name}", words::shape(player)),
        );
    }
    let changes = &curves.favourites[..curves.favourites.len().saturating_sub(1)];
    for band in changes {
        plot.picture.disc(
            "outline",
            plot.at((band.until, curves.chances[band.best][(band.until * 200.0).round() as usize])),
            6.0,
        );
    }
    let changes: Vec<_> = changes.iter().map(|band| place(band.until)).collect();
    let mut caption = match (game.players(), &changes[..]) {
        (1, _) => format!("The chance that {} appears, for every coin.", scene.called(0)),
        (_, []) => "The favourite never changes with the coin.".into(),
        _ => format!("The favourite changes at p = {}.", listed(&changes, "and")),
    };
    let (mut progress, mut strip) = (None, Html::default());
    match scene.jobs().reply_bands(game) {
        Ok(bands) => {
            let said: Vec<_> = bands
                .iter()
                .map(|band| match band.until {
                    1.0 if bands.len() == 1 => game.coin().spell(&band.best) + " for every p",
                    1.0 => game.coin().spell(&band.best),
                    until => {
                        format!("{} up to p = {}", game.coin().spell(&band.best), place(until))
                    }
                })
                .collect();
            let said =
                format!("The best reply to {} is {}.", scene.called(0), said.join(", then "));
            strip = group(vec![
                scene.svg(reply_strip(scene, &plot, &bands), &said),
                only_if(scene.placing == Placing::InView, note(&said)),
            ]);
        }
        Err(Missing::Working(done)) => progress = Some(done),
        Err(Missing::Refused(sentence)) => caption = format!("{caption} {sentence}"),
    }
    Ok(Drawn {
        body: group(vec![scene.svg(plot.picture, &caption), strip, formulas]),
        caption,
        progress,
    })
}

fn place(p: f64) -> String {
    words::places(&words::from_float(p), 4)
}

/// The bands, lined up under the plot.
fn reply_strip(scene: &Scene, plot: &Plot, bands: &[Band<Pattern>]) -> Picture {
    let (mut strip, mut left) = (Picture::new(plot.picture.width, 30.0), plot.at((0.0, 0.0)).0);
    strip.text("small soft end", (left - 6.0, 15.0), "reply");
    for band in bands {
        let (right, name) = (plot.at((band.until, 0.0)).0, scene.game.coin().spell(&band.best));
        strip.block("slot awaited p2", (left, 2.0), (right, 28.0));
        if right - left > 9.0 * name.chars().count() as f64 {
            strip.text("small", (left.midpoint(right), 15.0), &name);
        }
        left = right;
    }
    strip
}

fn formula(scene: &Scene, (player, formula): (usize, &Formula)) -> Html {
    let written = formula.to_string();
    let shown =
        match (written.len(), formula.bottom.0.len() == 1 && formula.bottom.to_string() == "1") {
            (70.., _) => answers::long_text(scene, "a long formula", written.clone()),
            (_, true) => typeset(&formula.top),
            (_, false) => stacked(typeset(&formula.top), typeset(&formula.bottom)),
        };
    div(
        "equation",
        vec![
            outcome(scene.game, player),
            " wins with chance ".into(),
            scene.answer(&format!("formula-{}", player + 1), written, shown),
        ],
    )
}

/// `1-2*p^3` as 1 − 2p³.
fn typeset(polynomial: &Polynomial) -> Html {
    let term = |term: &str| match term.split_once('^') {
        Some((base, power)) => {
            format!("{base}{}", words::raised(power.parse::<u64>().unwrap_or(0) as i64))
        }
        None => term.into(),
    };
    let spaced = polynomial.to_string().replace('*', "").replace('+', " + ").replace('-', " − ");
    literal("", spaced.split(' ').map(term).collect::<Vec<_>>().join(" ").trim())
}
