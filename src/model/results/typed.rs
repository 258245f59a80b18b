//! Rows that were typed with spaces or stray marks, cut into the cells that a spreadsheet would
//! give.

use super::cells::{Record, count};
use super::labels::{faces_in, is_title, winner};
use super::subject::Subject;

/// `None` for an empty row.
pub fn tidied(mut record: Record, game: &Subject) -> Option<Record> {
    while record.cells.last()?.is_empty() {
        record.cells.pop();
    }
    let filled = record.filled();
    let is_by_hand = match filled[..] {
        [line] => !is_title(game, line),
        [first, last] => {
            first.trim_end_matches(':').contains(": ")
                || score(last).is_some() && count(first).is_none()
        }
        _ => false,
    };
    if is_by_hand && let Some(cells) = split(&filled.join(", "), game) {
        record.cells = cells;
    }
    Some(record)
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;:，；：、".contains(letter)
}

/// `3-7` or `3:7`.
fn score(word: &str) -> Option<[&str; 2]> {
    let (first, second) = word.split_once(['-', '–', ':', '：', '比'])?;
    (count(first).is_some() && count(second).is_some()).then_some([first, second])
}

/// "Group HTT HHT", "Ann Lee 3 7", "Ann 3-7" or "Ann: H T T H".
fn split(text: &str, game: &Subject) -> Option<Vec<String>> {
    let is_tosses = |text: &str| !faces_in(game, text).is_empty();
    let last_word =
        |text: &'_ str| text.rfind(is_gap).map_or(0, |gap| text.ceil_char_boundary(gap + 1));
    let (rest, last) = text.split_at(last_word(text));
    let rest = rest.trim_end_matches(is_gap);
    let (name, second_last) = rest.split_at(last_word(rest));
    let is_header = winner(game, last)
        .is_some_and(|player| winner(game, second_last) == Some(1 - player))
        && !is_tosses(name)
        && count(last).is_none();
    let (name, cells) = if is_header {
        (name, vec![second_last, last])
    } else if is_tosses(text) {
        return None;
    } else if let Some(score) = score(last) {
        (rest, score.to_vec())
    } else if count(last).is_some() && count(second_last).is_some() {
        (name, vec![second_last, last])
    } else {
        let mut gaps = text.match_indices(is_gap).map(|(gap, _)| gap).take(6);
        let (name, tosses) = text.split_at(gaps.find(|&gap| is_tosses(&text[gap..]))?);
        (name, vec![tosses.trim_start_matches(is_gap)])
    };
    let name = Some(name.trim_end_matches(is_gap)).filter(|name| !name.is_empty());
    Some(name.into_iter().chain(cells).map(String::from).collect())
}
