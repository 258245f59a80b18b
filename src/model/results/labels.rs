//! What the words in a cell say.

use super::cells::{count, start};
use super::spacing::spaced;
use super::subject::Subject;
use crate::language::vocabulary::{self as known, Words};
use crate::model::read::tosses;
use penney::page::Face;

pub fn words(cell: &str) -> Vec<String> {
    let mut lower = spaced(start(cell)).to_lowercase();
    // "Player 1" is one word.
    let players = known::SHEET_FIRST_PLAYER.all().filter_map(|alias| alias.strip_suffix('1'));
    if lower.contains(" 1") || lower.contains(" 2") {
        for player in players.filter(|player| player.len() > 2) {
            lower = lower.replace(&format!("{player} "), player);
        }
    }
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).take(20).map(String::from).collect()
}

pub fn has_word(cell: &str, wanted: &Words) -> bool {
    words(cell).iter().any(|word| wanted.has(word))
}

/// Whether the cell has one of `wanted`, and no words but those and `fillers`.
pub fn says_only(cell: &str, wanted: &Words, fillers: &Words) -> bool {
    let words = words(cell);
    words.iter().any(|word| wanted.has(word))
        && words.iter().all(|word| wanted.has(word) || fillers.has(word))
}

pub fn mentions_groups(heading: &str) -> bool {
    has_word(heading, &known::SHEET_GROUPS)
}

/// "Group" or "Your name", which no group would call itself.
pub fn heads_names(cell: &str) -> bool {
    says_only(cell, &known::SHEET_GROUPS, &known::SHEET_BESIDE_GROUPS)
}

/// The first tosses in a cell, if that is what it holds.
pub fn faces_in(game: &Subject, cell: &str) -> Vec<Face> {
    game.tosses(start(cell)).unwrap_or_default()
}

/// Whether this is the player's pattern, however it is spelt.
pub fn is_pattern(game: &Subject, player: usize, text: &str) -> bool {
    let pattern = game.pattern(player);
    if pattern.is_plain() {
        tosses(&game.read(start(text)), game.coin().faces()).is_ok_and(|read| read == **pattern)
    } else {
        game.read(text.trim()).eq_ignore_ascii_case(&game.spelt(player))
    }
}

/// The player that a cell gives as a game's winner. One toss is never that.
pub fn winner(game: &Subject, cell: &str) -> Option<usize> {
    let [first, second] = [0, 1].map(|player| is_pattern(game, player, cell));
    let player = usize::from(second);
    (first != second && game.pattern(player).len() > 1).then_some(player)
}

/// Whether a row with this name is about the groups, and not one of them. "Total Legends" is a
/// group.
pub fn is_total(cell: &str) -> bool {
    let name = cell.split(['(', '（']).next().unwrap_or("");
    says_only(name, &known::SHEET_TOTALS, &known::SHEET_BESIDE_TOTALS)
}

/// "Ann 3/7" or "Ann three seven", which is no title, whatever else it is.
pub fn has_two_numbers(line: &str) -> bool {
    let is_number = |word: &&String| count(word).is_some() || known::SHEET_SMALL_NUMBERS.has(word);
    words(line).iter().filter(is_number).count() >= 2
}

/// Whether a line that seems to end in tosses or wins is a title: "HTT against HHT", "Year 9",
/// "Maths 9 2026".
pub fn is_title(game: &Subject, line: &str) -> bool {
    if !faces_in(game, line).is_empty() {
        return false;
    }
    let is_year = |word: &str| count(word).is_some_and(|year| (2000..2100).contains(&year));
    match &words(line)[..] {
        [kind, .., before, last]
            if known::SHEET_CLASSES.has(kind)
                && count(before).is_none()
                && count(last).is_some() =>
        {
            true
        }
        [kind, number] => known::SHEET_CLASSES.has(kind) && count(number).is_some(),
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
pub fn is_mistyped_tosses(game: &Subject, cell: &str) -> bool {
    let letters: Vec<char> =
        start(cell).chars().filter(|letter| letter.is_alphanumeric()).collect();
    let right = letters.iter().filter(|&&letter| game.is_face(letter)).count();
    letters.len() >= 4 && right * 10 >= letters.len() * 8 && faces_in(game, cell).is_empty()
}
