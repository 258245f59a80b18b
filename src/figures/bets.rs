//! What to bet, and how often it goes wrong.

use super::list::listing;
use super::parts::{div, literal, tag, text};
use super::replies::going_first;
use super::{Drawing, Placing, Scene, drawn};
use crate::export::Sheet;
use crate::jobs::{Answer, BetSheet, Missing};
use crate::layout::{Axis, Plot};
use crate::state::Action;
use crate::words;
use penney::limits;
use penney::page::{Bet, Table, approximate};
use yew::prelude::*;

/// A row for each takes a moment, and more would not be read.
const MOST_OPENINGS: usize = 64;

fn with_bet(scene: &Scene, draw: &dyn Fn(&BetSheet) -> Drawing) -> Drawing {
    scene.needs_two_players()?;
    scene.tightening.map_or(Ok(()), |done| Err(Missing::Working(done)))?;
    let sheets = scene.jobs().bets("bet", scene.game, vec![(*scene.odds).clone()], scene.setup)?;
    draw(
        sheets[0].as_ref().ok_or(Missing::Refused(
            "Neither player can win, so there is nothing to bet on.".into(),
        ))?,
    )
}

fn break_even(bet: &Bet) -> String {
    let (risk, prize) = bet.break_even();
    words::odds(&risk, &prize)
}

fn shortest(sheet: &BetSheet) -> String {
    sheet.matches.shortest.map_or("none".into(), |games| format!("best of {games}"))
}

pub fn bet(scene: &Scene) -> Drawing {
    with_bet(scene, &|sheet| {
        let (setup, gain) = (scene.setup, sheet.bet.gain(&scene.setup.stake));
        let fact = |value: Html, meaning: String| {
            div("fact", vec![tag("strong", "", vec![value]), text("span", "note", &meaning)])
        };
        let (risk, prize) = (words::amount(&setup.stake.risk), words::amount(&setup.stake.prize));
        let loss = &sheet.matches.loss;
        let facts = vec![
            fact(literal("", &break_even(&sheet.bet)), "odds at which you break even".into()),
            fact(
                scene.exact("gain", &gain, words::amount(&gain).into()),
                format!("points gained a game, risking {risk} to win {prize}"),
            ),
            fact(
                scene.exact("match-loss", loss, scene.chance(loss).into()),
                format!("chance of losing a best of {}", setup.match_length),
            ),
            fact(
                literal("", &scene.chance(&sheet.behind)),
                format!(
                    "chance of being behind after {}",
                    words::counted(setup.evening as u64, "game")
                ),
            ),
        ];
        let caption = format!(
            "You hold {} against {}. A game with no single winner is a push, and in a match it is replayed.",
            scene.called(1),
            scene.called(0)
        );
        drawn(vec![div("facts", facts)], caption)
    })
}

pub fn match_risk(scene: &Scene) -> Drawing {
    with_bet(scene, &|sheet| {
        let (risks, level, games) =
            (&sheet.matches.risks, &scene.setup.risk, scene.setup.match_length);
        let points: Vec<_> = risks
            .iter()
            .enumerate()
            .map(|(index, &risk)| (2.0 * index as f64 + 1.0, risk))
            .collect();
        let highest = risks.iter().copied().fold(approximate(level), f64::max);
        let x = Axis::counts(0.0, 2.0 * risks.len() as f64, "games in the match");
        let mut plot = Plot::new(
            scene.narrow,
            x,
            Axis::chances(0.0, (highest * 1.1).clamp(0.01, 1.0), "chance of losing the match"),
        );
        plot.line("rule", &[(0.0, approximate(level)), (9999.0, approximate(level))]);
        plot.line("curve p2", &points);
        plot.dot("solid p2", points[games / 2]);
        plot.label(
            "coloured p2",
            (
                games as f64 + risks.len() as f64 * if scene.narrow { 0.45 } else { 0.25 },
                risks[games / 2],
            ),
            &format!("best of {games}: {}", words::percent(&sheet.matches.loss)),
        );
        let caption = match sheet.matches.shortest {
            Some(games) => format!(
                "The shortest match that keeps your risk under {} is the best of {games}.",
                words::percent(level)
            ),
            None => format!(
                "No match up to the best of {} keeps your risk under {}.",
                limits::MATCH,
                words::percent(level)
            ),
        };
        drawn(vec![scene.svg(plot.picture, &caption)], caption)
    })
}

fn every_opening(scene: &Scene, table: &Table) -> Answer<Vec<Option<BetSheet>>> {
    let odds = table.best.iter().take(MOST_OPENINGS).map(|best| best.1.odds.clone()).collect();
    scene.jobs().bets(
        "openings",
        &scene.game.between(vec![table.patterns[0].clone()])?,
        odds,
        scene.setup,
    )
}

/// What to offer before the opening is known.
pub fn offer(table: &Table) -> String {
    let worst = &table.best[table.best_openings()[0]].1;
    match Bet::new(&worst.odds) {
        Some(bet) if bet.break_even().1.bits() == 0 => {
            "No opening can win, so any odds pay.".into()
        }
        Some(bet) if approximate(&worst.edge) > 0.0 => format!(
            "Before you know the opening, offer less than {}: then every opening pays.",
            break_even(&bet)
        ),
        _ => "Some opening leaves you no edge, so offer nothing until you know it.".into(),
    }
}

pub fn openings(scene: &Scene) -> Drawing {
    let table = scene.jobs().whole_table(scene.game)?;
    let pick =
        |row: usize| Some(Action::Race(vec![scene.game.coin().spell(&table.patterns[row])], true));
    let mut caption = format!("{} {}", offer(&table), going_first(scene, &table));
    if table.patterns.len() > MOST_OPENINGS {
        caption += &format!(" The limit for this table is the first {MOST_OPENINGS} openings.");
    }
    let mut sheet = sheet(scene)?;
    if scene.narrow && scene.placing != Placing::InView {
        sheet.0.iter_mut().for_each(|row| row.truncate(5));
    }
    let length = sheet.0.len() - 1;
    drawn(vec![listing(scene, "Bets", sheet, length, &pick)], caption)
}

pub fn sheet(scene: &Scene) -> Result<Sheet, Missing> {
    let (table, setup, coin) =
        (scene.jobs().whole_table(scene.game)?, scene.setup, scene.game.coin());
    let row = |(row, sheet): (usize, &Option<BetSheet>)| {
        let figures = sheet.as_ref().map_or_else(
            || ["–"; 5].map(String::from),
            |sheet| {
                let gain = words::decimal(&sheet.bet.gain(&setup.stake), 3);
                [
                    break_even(&sheet.bet),
                    gain,
                    words::percent(&sheet.matches.loss),
                    shortest(sheet),
                    words::percent(&sheet.behind),
                ]
            },
        );
        [coin.spell(&table.patterns[row]), coin.spell(&table.best[row].1.pattern)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    let (lose, safe, behind) = (
        format!("Lose best of {}", setup.match_length),
        format!("Risk under {}", words::percent(&setup.risk)),
        format!("Behind after {}", setup.evening),
    );
    let rows = every_opening(scene, &table)?.iter().enumerate().map(row).collect();
    Ok(Sheet::new(&["Opening", "Reply", "Break even", "Gain", &lose, &safe, &behind], rows))
}
