//! Rows that say for themselves what they hold, and so mean the same in any sheet.

use super::cells::{Record, count, delimiter, needs_guard, start};
use super::labels::{faces_in, is_pattern, winner};
use super::subject::Subject;
use crate::language::vocabulary::SHEET_FILLERS;
use penney::Game;

/// A row's name, and its wins as they were written.
pub struct Labelled<'a> {
    pub name: String,
    pub wins: [&'a str; 2],
}

/// "Red, HTT 3, HHT 7" or "Red: 7 wins for HHT, 3 for HTT".
pub fn labelled<'a>(game: &Subject, record: &'a Record) -> Option<Labelled<'a>> {
    let is_gap = |letter: char| letter.is_whitespace() || ":=,;：，；、".contains(letter);
    let words_of = |cell: &'a str| start(cell).split(is_gap).filter(|word| !word.is_empty());
    let cells = record.filled();
    if cells.len() > 6 {
        return None;
    }
    let words: Vec<&str> = cells.iter().flat_map(|cell| words_of(cell)).collect();
    let is_filler = |word: &str| SHEET_FILLERS.has(&word.to_lowercase());
    let meaningful: Vec<usize> =
        (0..words.len()).filter(|&place| !is_filler(words[place])).collect();
    let ending: [usize; 4] = *meaningful.last_chunk()?;
    // Digits alone could as well be tosses, or winners.
    let is_marked = |label: &str| {
        count(label).is_none() || cells.iter().any(|cell| cell.contains([':', '=', '：']))
    };
    let read = |order: [usize; 4]| {
        let [label, wins, other_label, other_wins] = order.map(|place| words[ending[place]]);
        let first = (0..2).find(|&player| is_pattern(game, player, label))?;
        let are_counts = count(wins).is_some() && count(other_wins).is_some();
        let by_player = if first == 0 { [wins, other_wins] } else { [other_wins, wins] };
        (are_counts && is_marked(label) && is_pattern(game, 1 - first, other_label))
            .then_some(by_player)
    };
    let wins = read([0, 1, 2, 3]).or_else(|| read([1, 0, 3, 2]))?;
    let name = &words[..ending[0]];
    let without_last_word =
        |text: &'a str, _| text.trim_end_matches(|letter| !is_gap(letter)).trim_end_matches(is_gap);
    let name = match words_of(cells[0]).count().checked_sub(name.len()) {
        Some(spare) => (0..spare).fold(cells[0], without_last_word).into(),
        None => name.join(" "),
    };
    Some(Labelled { name, wins })
}

/// Such a row, written to go at the end of `text`.
pub fn labelled_row(game: &Game, text: &str, name: &str, wins: [u64; 2]) -> String {
    let mark = delimiter(text);
    let guard = if name.starts_with('\'') && needs_guard(name) { "'" } else { "" };
    let name = format!("{guard}{name}");
    let is_awkward = name.contains([',', ';', '|', '\t', '"', '\n']);
    let name = if is_awkward { format!("\"{}\"", name.replace('"', "\"\"")) } else { name };
    let [first, second] = [0, 1].map(|player| format!("{}: {}", game.spelt(player), wins[player]));
    let cells: Vec<String> =
        [name, first, second].into_iter().filter(|cell| !cell.is_empty()).collect();
    let separator = if mark == '\t' { mark.to_string() } else { format!("{mark} ") };
    cells.join(&separator)
}

/// A name, if there is one, and the cells that hold its games: one run of tosses, a toss to a cell,
/// or each game's winner.
pub fn played<'a>(game: &Subject, record: &'a Record) -> Option<(&'a str, Vec<&'a str>)> {
    let cells = record.filled();
    let (&first, but_first) = cells.split_first()?;
    let (&last, but_last) = cells.split_last()?;
    let can_be_name =
        last.chars().count() > 1 && count(last).is_none() && faces_in(game, last).is_empty();
    let named_last = can_be_name.then_some((last, but_last));
    let mut readings = [("", &cells[..]), (first, but_first)].into_iter().chain(named_last);
    let (name, games) = readings.find(|(_, games)| are_games(game, games))?;
    Some((name, games.into()))
}

fn are_games(game: &Subject, cells: &[&str]) -> bool {
    let shortest = game.pattern(0).len().min(game.pattern(1).len());
    match cells {
        [] => false,
        // One or two digits are a number of wins whose pair is missing.
        [run] if count(run).is_some() => faces_in(game, run).len() >= shortest.max(3),
        [run] => faces_in(game, run).len() >= shortest.max(2) || winner(game, run).is_some(),
        // The two patterns side by side are a header, or a mistake.
        [first, second] => {
            count(first).is_none()
                && winner(game, first).is_some_and(|won| winner(game, second) == Some(won))
        }
        // With a die, three digits are a group's number and its wins.
        [_, _, last] if count(last).is_some_and(|digit| digit < 10) => false,
        _ => {
            cells.iter().all(|cell| faces_in(game, cell).len() == 1)
                || cells.iter().all(|cell| winner(game, cell).is_some())
        }
    }
}

pub fn is_plain(game: &Subject, record: &Record) -> bool {
    labelled(game, record).is_some() || played(game, record).is_some()
}
