//! Lists of replies.

use super::list::{listing, most_listed};
use super::{Drawing, Scene, drawn};
use crate::export::Sheet;
use crate::jobs::Missing;
use crate::state::Action;
use crate::words;
use penney::page::{Table, listed};

pub fn ranked(scene: &Scene) -> Drawing {
    let (replies, opening) = (scene.jobs().replies(scene.game)?, scene.game.spelt(0));
    let race = |row: usize| {
        Some(Action::Race(
            vec![opening.clone(), scene.game.coin().spell(&replies[row].pattern)],
            false,
        ))
    };
    let sheet = first_ranked(scene, most_listed(scene))?;
    drawn(
        vec![listing(scene, "Replies", sheet, replies.len(), &race)],
        format!("Replies to {}, best first.", scene.called(0)),
    )
}

pub fn ranked_sheet(scene: &Scene) -> Result<Sheet, Missing> {
    first_ranked(scene, usize::MAX)
}

fn first_ranked(scene: &Scene, most: usize) -> Result<Sheet, Missing> {
    let replies = scene.jobs().replies(scene.game)?;
    let rows = replies.iter().take(most).map(|reply| {
        vec![
            scene.game.coin().spell(&reply.pattern),
            scene.chance(&reply.odds.wins[1]),
            scene.chance(&reply.odds.wins[0]),
        ]
    });
    Ok(Sheet::new(&["Reply", "Wins", "Loses"], rows.collect()))
}

pub fn best(scene: &Scene) -> Drawing {
    let table = scene.jobs().whole_table(scene.game)?;
    let pick =
        |row: usize| Some(Action::Race(vec![scene.game.coin().spell(&table.patterns[row])], true));
    let mut caption = going_first(scene, &table);
    if has_rule(scene) {
        let misses = (0..table.patterns.len()).filter(|&row| !rule_is_best(&table, row)).count();
        let all = penney::page::grouped(table.patterns.len() as u64);
        caption += &match misses {
            0 => " The hustler’s rule finds the best reply to every opening.".into(),
            _ => {
                format!(" The hustler’s rule misses the best reply for {misses} of {all} openings.")
            }
        };
    }
    let sheet = first_best(scene, most_listed(scene))?;
    drawn(vec![listing(scene, "Best replies", sheet, table.patterns.len(), &pick)], caption)
}

pub fn best_sheet(scene: &Scene) -> Result<Sheet, Missing> {
    first_best(scene, usize::MAX)
}

fn first_best(scene: &Scene, most: usize) -> Result<Sheet, Missing> {
    let (table, coin) = (scene.jobs().whole_table(scene.game)?, scene.game.coin());
    let columns = if has_rule(scene) { 4 } else { 3 };
    let row = |(row, opening): (usize, &penney::Pattern)| {
        let best = &table.best[row].1;
        let rule = || {
            coin.spell(&opening.hustled()) + if rule_is_best(&table, row) { " ✓" } else { " ✗" }
        };
        let cells =
            [coin.spell(opening), coin.spell(&best.pattern), scene.chance(&best.odds.wins[1])];
        cells.into_iter().chain((columns == 4).then(rule)).collect()
    };
    let header = ["Opening", "Best reply", "It wins", "Hustler’s rule"];
    Ok(Sheet::new(
        &header[..columns],
        table.patterns.iter().take(most).enumerate().map(row).collect(),
    ))
}

pub fn has_rule(scene: &Scene) -> bool {
    scene.game.coin().faces().len() == 2 && scene.game.pattern(0).len() > 1
}

pub fn rule_is_best(table: &Table, row: usize) -> bool {
    let by_rule = table.index(&table.patterns[row].hustled()).filter(|&column| column != row);
    by_rule.is_some_and(|column| table.edges[row][column] >= table.edges[row][table.best[row].0])
}

pub fn going_first(scene: &Scene, table: &Table) -> String {
    let best = table.best_openings();
    let mut names: Vec<_> =
        best.iter().take(6).map(|&row| scene.game.coin().spell(&table.patterns[row])).collect();
    names.extend((best.len() > 6).then(|| format!("{} others", best.len() - 6)));
    let reply = &table.best[best[0]].1;
    format!(
        "If you must go first, pick {}: the best reply then wins {}.",
        listed(&names, "or"),
        words::how_often(&reply.odds.wins[1])
    )
}
