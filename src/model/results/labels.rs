//! What the words in a cell say.

use super::cells::{count, start};
use crate::model::link::tosses;
use penney::Game;
use penney::page::Face;

/// Headings for a column of names.
const GROUPS: [&str; 11] = [
    "group", "groups", "team", "table", "pair", "name", "names", "pupil", "pupils", "student",
    "students",
];

pub fn words(cell: &str) -> Vec<String> {
    let lower = start(cell).to_ascii_lowercase().replace("player ", "player");
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).take(20).map(String::from).collect()
}

pub fn has_word(cell: &str, wanted: &[&str]) -> bool {
    words(cell).iter().any(|word| wanted.contains(&&**word))
}

/// Whether the cell has one of `wanted`, and no words but those and `fillers`.
pub fn says_only(cell: &str, wanted: &[&str], fillers: &[&str]) -> bool {
    let is_known = |word: &String| wanted.contains(&&**word) || fillers.contains(&&**word);
    has_word(cell, wanted) && words(cell).iter().all(is_known)
}

pub fn mentions_groups(heading: &str) -> bool {
    has_word(heading, &GROUPS)
}

/// "Group" or "Your name", which no group would call itself.
pub fn heads_names(cell: &str) -> bool {
    says_only(cell, &GROUPS, &["your", "number", "no"])
}

/// The first tosses in a cell, if that is what it holds.
pub fn faces_in(game: &Game, cell: &str) -> Vec<Face> {
    tosses(start(cell), &game.real_faces()).unwrap_or_default()
}

/// Whether this is the player's pattern, however it is spelt.
pub fn is_pattern(game: &Game, player: usize, text: &str) -> bool {
    match game.pattern(player) {
        run if run.is_plain() => {
            tosses(start(text), game.coin().faces()).is_ok_and(|read| read == **run)
        }
        _ => text.trim().eq_ignore_ascii_case(&game.spelt(player)),
    }
}

/// The player that a cell gives as a game's winner. One toss is never that.
pub fn winner(game: &Game, cell: &str) -> Option<usize> {
    let [first, second] = [0, 1].map(|player| is_pattern(game, player, cell));
    Some(usize::from(second)).filter(|&player| first != second && game.pattern(player).len() > 1)
}

/// Whether a row with this name is about the groups, and not one of them. "Total Legends" is a group.
pub fn is_total(cell: &str) -> bool {
    const SUMS: [&str; 16] = [
        "total",
        "totals",
        "subtotal",
        "sum",
        "overall",
        "all",
        "class",
        "everyone",
        "combined",
        "pooled",
        "average",
        "mean",
        "percent",
        "percentage",
        "expected",
        "example",
    ];
    const FILLERS: [&str; 9] =
        ["grand", "whole", "groups", "wins", "games", "of", "the", "so", "far"];
    says_only(cell.split('(').next().unwrap_or(""), &SUMS, &FILLERS)
}

/// "Ann 3/7" or "Ann three seven", which is no title, whatever else it is.
pub fn has_two_numbers(line: &str) -> bool {
    const SMALL: &str = "nil zero one two three four five six seven eight nine ten";
    let is_number =
        |word: &&String| count(word).is_some() || SMALL.split(' ').any(|small| small == *word);
    words(line).iter().filter(is_number).count() >= 2
}

/// Whether a line that seems to end in tosses or wins is a title: "HTT against HHT", "Year 9", "Maths 9 2026".
pub fn is_title(game: &Game, line: &str) -> bool {
    const CLASSES: [&str; 7] = ["year", "class", "form", "grade", "period", "room", "set"];
    let is_year = |word: &str| count(word).is_some_and(|year| (2000..2100).contains(&year));
    match &words(line)[..] {
        _ if !faces_in(game, line).is_empty() => false,
        [kind, .., before, last]
            if CLASSES.contains(&&**kind) && count(before).is_none() && count(last).is_some() =>
        {
            true
        }
        [kind, number] => CLASSES.contains(&&**kind) && count(number).is_some(),
        [earlier @ .., before, last] => {
            let names_both = winner(game, last).is_some_and(|player| {
                earlier.iter().any(|word| is_pattern(game, 1 - player, word))
            });
            names_both && faces_in(game, before).is_empty() && !has_two_numbers(line)
                || is_year(last) && count(before).is_none_or(|number| number < 32)
        }
        _ => false,
    }
}

/// Whether a cell that cannot be read as tosses was probably meant to be.
pub fn is_mistyped_tosses(game: &Game, cell: &str) -> bool {
    let faces = game.real_faces();
    let letters = Vec::from_iter(start(cell).chars().filter(|letter| letter.is_alphanumeric()));
    let right =
        letters.iter().filter(|letter| faces.contains(&letter.to_ascii_uppercase())).count();
    letters.len() >= 4 && right * 10 >= letters.len() * 8 && faces_in(game, cell).is_empty()
}
