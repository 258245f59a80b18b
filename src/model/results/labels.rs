//! What the words in a cell say: whose column it heads, or that its row is no group.

use super::cells::{count, start};
use super::fault::RowFault;
use crate::model::link::tosses;
use penney::Game;

const ALIASES: [[&str; 6]; 2] = [
    ["player1", "p1", "you", "your", "first", "opening"],
    ["player2", "p2", "hustler", "hustlers", "second", "reply"],
];

fn words(cell: &str) -> Vec<String> {
    let lower = start(cell).to_ascii_lowercase().replace("player ", "player");
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).take(20).map(String::from).collect()
}

fn has_word(cell: &str, wanted: &[&str]) -> bool {
    words(cell).iter().any(|word| wanted.contains(&&**word))
}

/// The player whose pattern this is, however it is spelt.
pub fn holder(game: &Game, text: &str) -> Option<usize> {
    let read = tosses(start(text), game.coin().faces()).ok()?;
    (0..2).find(|&player| read == **game.pattern(player))
}

/// The cell without the word "wins", and then each of its words.
fn phrases(cell: &str) -> Vec<String> {
    [vec![start(cell).to_ascii_lowercase().replace("wins", "")], words(cell)].concat()
}

/// The one player that a cell names.
fn named(game: &Game, cell: &str) -> Option<usize> {
    let holders: Vec<_> = phrases(cell).iter().filter_map(|text| holder(game, text)).collect();
    let names = |player: usize| match holders.is_empty() {
        true => has_word(cell, &ALIASES[player]),
        false => holders.contains(&player),
    };
    (names(0) != names(1)).then(|| usize::from(names(1)))
}

/// The player whose wins stand under this heading. One player's losses are the other's wins.
fn column_of(game: &Game, cell: &str) -> Option<usize> {
    let is_losses = has_word(cell, &["losses", "loses", "lost"]);
    named(game, cell).map(|player| player ^ usize::from(is_losses))
}

/// Where a header puts each player's wins. `None` if the row is no such header.
pub fn columns(game: &Game, cells: &[String]) -> Result<Option<[usize; 2]>, RowFault> {
    let cells = &cells[..cells.len().min(20)];
    if cells.iter().any(|cell| count(cell).is_some() && holder(game, cell).is_none()) {
        return Ok(None);
    }
    let columns =
        [0, 1].map(|own| cells.iter().position(|cell| column_of(game, cell) == Some(own)));
    if let [Some(first), Some(second)] = columns {
        return Ok(Some([first, second]));
    }
    let is_pattern = |text: &String| {
        tosses(text, game.coin().faces()).is_ok_and(|read| (2..=12).contains(&read.len()))
    };
    let others = cells.iter().filter(|cell| phrases(cell).iter().any(is_pattern));
    let others: Vec<_> = others.cloned().collect();
    let is_wins = |at: &usize| has_word(&cells[*at], &["wins", "won", "losses", "lost"]);
    match columns.into_iter().flatten().find(is_wins) {
        _ if others.len() == 2 => Err(RowFault::OtherPatterns(others)),
        Some(at) if cells.len() > 1 => Err(RowFault::OneColumn(cells[at].clone())),
        _ => Ok(None),
    }
}

/// Whether a row with this name sums up others.
pub fn is_total(cell: &str) -> bool {
    const SUMS: [&str; 12] = [
        "total", "totals", "subtotal", "sum", "overall", "all", "class", "everyone", "combined",
        "pooled", "average", "mean",
    ];
    const FILLERS: [&str; 7] = ["grand", "whole", "groups", "wins", "games", "of", "the"];
    let words = words(cell);
    let is_plain = |word: &String| SUMS.contains(&&**word) || FILLERS.contains(&&**word);
    has_word(cell, &SUMS[..3]) || has_word(cell, &SUMS) && words.iter().all(is_plain)
}

/// Whether a line of words that seems to end in tosses or wins ends in a pattern or a year.
pub fn is_title(game: &Game, line: &str) -> bool {
    let words = words(line);
    let is_year = |word: &str| count(word).is_some_and(|year| (2000..2100).contains(&year));
    words.len() > 2
        && tosses(start(line), game.coin().faces()).is_err()
        && words
            .last()
            .is_some_and(|last| last.len() > 1 && holder(game, last).is_some() || is_year(last))
}
