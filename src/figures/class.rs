//! A class's results against the exact chance.

use super::parts::{div, folded, group, literal, note, only_if, outcome, scrolling, table, text};
use super::scene::refuse_unless;
use super::simulation::closing_in;
use super::{Drawing, Placing, Scene, drawn};
use crate::export::Sheet;
use crate::jobs::{Answer, Missing};
use crate::layout::{Axis, Plot};
use crate::results::{Group, Reading, Results};
use crate::words;
use penney::page::{Sample, approximate, grouped};
use penney::ratio;
use yew::prelude::*;

const MOST_ROWS: usize = 60;

/// This game's results, read but not yet checked.
pub fn results(scene: &Scene) -> Answer<Results> {
    scene.needs_two_players()?;
    let own = scene
        .state
        .shelf
        .sheet(&scene.state.game_key)
        .filter(|sheet| sheet.game == scene.state.game_key);
    scene.jobs().results(scene.game, own.map_or("".into(), |sheet| sheet.text.clone()))
}

/// The results once every row is sound, and player 2's chance in a game that has a winner.
fn sound_results(scene: &Scene) -> Result<(std::rc::Rc<Results>, f64), Missing> {
    let results = results(scene)?;
    refuse_unless(
        results.faults().next().is_none(),
        "Nothing is pooled until every row of results is understood.",
    )?;
    let [first, second] = [0, 1].map(|player| approximate(&scene.odds.wins[player]));
    Ok((results, if second > 0.0 { second / (first + second) } else { 0.0 }))
}

fn name(place: usize, group: &Group) -> String {
    if group.name.is_empty() { format!("Group {}", place + 1) } else { group.name.clone() }
}

pub fn compare(scene: &Scene) -> Drawing {
    let (results, chance) = sound_results(scene)?;
    let score = |player: usize| {
        let wins = results.pooled[player];
        div(
            "fact",
            vec![
                outcome(scene.game, player),
                scene.answer(
                    &format!("score-{}", player + 1),
                    wins.to_string(),
                    text("strong", "", &grouped(wins)),
                ),
            ],
        )
    };
    let scores = div("facts", vec![score(0), score(1)]);
    if results.pooled == [0, 0] {
        return drawn(
            vec![scores],
            "The class’s results will be drawn here as they are entered.".into(),
        );
    }
    let most = if scene.placing == Placing::InView {
        MOST_ROWS
    } else if scene.short {
        10
    } else {
        18
    };
    let groups = results
        .groups()
        .enumerate()
        .take(most)
        .map(|(place, group)| (words::shortened(&name(place, group), 14), group.wins));
    let (names, wins): (Vec<_>, Vec<_>) =
        [("Whole class".into(), results.pooled)].into_iter().chain(groups).unzip();
    let mut plot = Plot::rows(
        scene.narrow,
        Axis::chances(0.0, 1.0, &format!("share won by {}", scene.called(1))),
        &names,
    );
    for (row, [first, second]) in wins.into_iter().enumerate().filter(|row| row.1 != [0, 0]) {
        let (row, games) = (row as f64, (first + second) as f64);
        plot.line("grid", &[(0.0, row), (1.0, row)]);
        if !scene.is_hidden() {
            let (fewest, most) = Sample::new(first + second, chance).usual();
            plot.block(
                "band",
                (fewest as f64 / games, row - 0.3),
                (most as f64 / games, row + 0.3),
            );
        }
        let size = if row == 0.0 { 13.0 } else { 9.0 };
        plot.picture.rounded("solid p2", plot.at((second as f64 / games, row)), (size, size), 1.0);
    }
    let mut caption = format!(
        "{} won {} of {}.",
        scene.called(1),
        grouped(results.pooled[1]),
        words::counted(results.pooled.iter().sum(), "game")
    );
    if !scene.is_hidden() {
        plot.line("rule", &[(chance, -1.0), (chance, 999.0)]);
        plot.label(
            "",
            (chance, -1.0),
            &format!(
                "exact {}, and the range to expect",
                words::percent(&words::from_float(chance))
            ),
        );
        caption =
            format!("{caption} {} {}", surprise(results.pooled, chance), demonstration(scene)?);
    }
    let left_out = note(&format!("The first {most} groups are drawn. All are pooled."));
    drawn(
        vec![
            scores,
            scene.svg(plot.picture, &caption),
            only_if(results.groups().count() > most, left_out),
        ],
        caption,
    )
}

fn surprise([first, second]: [u64; 2], chance: f64) -> String {
    let sample = Sample::new(first + second, chance);
    let ((fewest, most), rarity) = (sample.usual(), sample.surprise(second));
    let range = format!("from {} to {}", grouped(fewest), grouped(most));
    match rarity {
        _ if (fewest..=most).contains(&second) => {
            format!("That is no surprise: 19 times in 20 it wins {range}.")
        }
        0.001.. => format!(
            "That is a little surprising: expect {range}. Chance alone strays so far about one time in {}.",
            grouped((1.0 / rarity) as u64)
        ),
        _ => format!(
            "That is very surprising: expect {range}. Check that the columns are the right way round."
        ),
    }
}

fn demonstration(scene: &Scene) -> Result<String, Missing> {
    let Some(best) = words::favourite(&scene.odds) else {
        return Ok("With no favourite, no number of games will show one.".into());
    };
    let mut odds = (*scene.odds).clone();
    odds.wins.rotate_left(1 - best);
    let setup = crate::link::Setup {
        risk: ratio(1, 20),
        match_length: 1,
        evening: 1,
        ..scene.setup.clone()
    };
    let sheets = scene.jobs().bets("demonstration", scene.game, vec![odds], &setup)?;
    let games = sheets[0].as_ref().and_then(|sheet| sheet.matches.shortest);
    let games = games.map_or("over 999 games".into(), |games| words::counted(games as u64, "game"));
    Ok(format!(
        "A demonstration needs {games} for {} to be ahead 19 times in 20.",
        scene.called(best)
    ))
}

pub fn running(scene: &Scene) -> Drawing {
    let (results, chance) = sound_results(scene)?;
    let (mut shares, mut so_far) = (Vec::<(u64, u64)>::new(), (0, 0));
    let mut add = |wins: u64, games: u64| {
        so_far = (so_far.0 + wins, so_far.1 + games);
        // On a scale of powers, later games need fewer points.
        shares.extend(
            shares.last().is_none_or(|last| so_far.1 > last.1 + last.1 / 100).then_some(so_far),
        );
    };
    for group in results.groups() {
        group.winners.iter().for_each(|&winner| add(winner.into(), 1));
        if group.winners.is_empty() {
            add(group.wins[1], group.wins.iter().sum());
        }
    }
    shares.push(so_far);
    let caption =
        format!("The share of games won by {} as the rows are added in turn.", scene.called(1));
    drawn(
        vec![scene.svg(closing_in(scene, 1, &shares, so_far.1.max(100), chance).picture, &caption)],
        caption,
    )
}

/// How each row was read.
pub fn rows_understood(scene: &Scene, results: &Results) -> Html {
    let row = |(line, reading): &(usize, Reading)| {
        let (said, wins) = match reading {
            Reading::Group(group) if group.tosses == 0 => {
                (words::shortened(&group.name, 40), Some(group.wins))
            }
            Reading::Group(group) => {
                let tosses = words::counted(group.tosses as u64, scene.game.set().step);
                (
                    format!(
                        "{} ({tosses}, {} left over)",
                        words::shortened(&group.name, 40),
                        group.left_over
                    ),
                    Some(group.wins),
                )
            }
            Reading::Title => ("A heading, not counted".into(), None),
            Reading::Header { swapped: false } => ("The header".into(), None),
            Reading::Header { swapped: true } => {
                ("The header, with the patterns the other way round".into(), None)
            }
            Reading::Total(Some(wins)) if *wins != results.pooled => {
                ("A total, not counted. It differs from the sum of the rows".into(), None)
            }
            Reading::Total(_) => ("A total, not counted".into(), None),
            Reading::Fault(_) => ("✗ Not understood".into(), None),
        };
        let wins = [0, 1]
            .map(|player| literal("", &wins.map_or(String::new(), |wins| grouped(wins[player]))));
        [
            literal("", &line.to_string()),
            text("span", if reading.is_group() { "" } else { "note" }, &said),
        ]
        .into_iter()
        .chain(wins)
        .collect()
    };
    let rows = |rows: &[(usize, Reading)]| {
        let header = ["Line", "Read as", &scene.called(0), &scene.called(1)];
        scrolling(
            "Rows as understood",
            table("list understood", &header, rows.iter().take(500).map(row).collect()),
        )
    };
    let (first, rest) = results.rows.split_at(results.rows.len().min(MOST_ROWS));
    let more = folded(
        &format!("The next {} of {} more rows", rest.len().min(500), grouped(rest.len() as u64)),
        vec![rows(rest)],
    );
    only_if(!first.is_empty(), group(vec![rows(first), only_if(!rest.is_empty(), more)]))
}

pub fn sheet(scene: &Scene) -> Result<Sheet, Missing> {
    let (results, _) = sound_results(scene)?;
    let row = |(name, [first, second]): (String, [u64; 2])| {
        vec![
            name,
            first.to_string(),
            second.to_string(),
            words::percent(&ratio(second, (first + second).max(1))),
        ]
    };
    let groups =
        results.groups().enumerate().map(|(place, group)| (name(place, group), group.wins));
    let header = ["Group", &scene.game.spelt(0), &scene.game.spelt(1), "Share of the second"];
    Ok(Sheet::new(&header, groups.chain([("Total".into(), results.pooled)]).map(row).collect()))
}
