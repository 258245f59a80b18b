//! Finding a sheet's header, and the columns that it gives to the players.

use super::cells::{Record, WIDEST, count, start};
use super::labels::{self, faces_in, has_word, is_pattern, says_only, words};
use super::plain::{is_plain, labelled};
use super::subject::Subject;
use crate::language::vocabulary::{self as known, Words};

const ALIASES: [&Words; 2] = [&known::SHEET_FIRST_PLAYER, &known::SHEET_SECOND_PLAYER];

/// Where a sheet's own words end and its groups begin.
pub struct Top {
    pub header: Option<usize>,
    /// The place of the first row that must be a group or a total.
    pub body: usize,
    /// Whether there is no header, and a title has the patterns in the other order.
    pub has_reversed_title: bool,
}

pub fn top(game: &Subject, rows: &[Record]) -> Top {
    let is_title =
        |row: &Record| row.filled().len() <= 2 && labels::is_title(game, &row.filled().join(" "));
    let has_wins = rows.len() == 1
        || rows.iter().any(|row| row.numbers() >= 2 || labelled(game, row).is_some());
    // Over no numbers, "Ann, HTT, HHT" is as likely to be a group.
    let is_named = |row: &Record| {
        named_columns(game, row).is_some()
            && (has_wins || labels::heads_names(row.filled()[0]) || row.filled().len() == 2)
    };
    // "Group, HHT, HHT" over numbers is a mistyped header, and not two games.
    let has_two_patterns = |row: &Record| {
        let patterns = row.cells.iter().filter(|cell| labels::winner(game, cell).is_some());
        rows.len() > 1 && has_wins && row.numbers() == 0 && patterns.count() == 2
    };
    let is_wording = |row: &Record| {
        is_named(row) || has_two_patterns(row) || numbers_tosses(row) || is_title(row)
    };
    let has_run = |row: &Record| {
        !has_wins
            && has_few_faces(game)
            && row.cells.iter().any(|cell| faces_in(game, cell).len() > 1)
    };
    let is_group = |row: &Record| {
        row.numbers() >= 2 || is_plain(game, row) || seems_tossed(game, row) || has_run(row)
    };
    let first_group =
        rows.iter().position(|row| !is_wording(row) && is_group(row)).unwrap_or(rows.len());
    let could_be_group = |row: &Record| {
        row.numbers() > 0
            || is_one_toss(game, row)
            || matches!(row.filled()[..], [line] if labels::has_two_numbers(line))
    };
    let first_data = rows[..first_group]
        .iter()
        .position(|row| !is_wording(row) && could_be_group(row))
        .unwrap_or(first_group);
    // Of the rows of words at the top, the first of the widest. Any under it must then be groups.
    let width =
        |place: &usize| if is_title(&rows[*place]) { 0 } else { rows[*place].filled().len() };
    let widest = || (0..first_data).rev().max_by_key(width).filter(|place| width(place) >= 2);
    let header = rows[..first_group].iter().position(is_named).or_else(widest);
    let body = header.map_or(first_data, |header| header + 1);
    let is_reversed = |row: &Record| {
        let named =
            words(&row.cells.join(" ")).into_iter().filter_map(|word| labels::winner(game, &word));
        named.eq([1, 0])
    };
    Top {
        header,
        body,
        has_reversed_title: header.is_none() && rows[..body].iter().any(is_reversed),
    }
}

/// "Name, 1, 2, 3, 4, …"
fn numbers_tosses(row: &Record) -> bool {
    let cells = row.filled();
    let numbers = &cells[usize::from(count(cells[0]).is_none())..];
    numbers.len() > 3 && numbers.iter().zip(1..).all(|(cell, place)| count(cell) == Some(place))
}

/// Whether a row was meant for tosses or winners, even if one is mistyped.
pub fn seems_tossed(game: &Subject, row: &Record) -> bool {
    let cells: Vec<&str> =
        row.filled().into_iter().filter(|cell| count(cell).is_none()).take(WIDEST).collect();
    let tossed: Vec<&str> =
        cells.iter().copied().filter(|cell| !faces_in(game, cell).is_empty()).collect();
    // Two short runs side by side are a header for other patterns.
    let shortest = if tossed.len() == 1 { 3 } else { 13 };
    let is_run = |cell: &&str| {
        faces_in(game, cell).len() >= shortest
            && !(0..2).any(|player| is_pattern(game, player, cell))
    };
    let is_mistyped = |cell: &&str| labels::is_mistyped_tosses(game, cell);
    has_few_faces(game)
        && (tossed.len() >= 3 || tossed.iter().any(is_run) || cells.iter().any(is_mistyped))
}

/// With the alphabet for faces, every word reads as tosses.
fn has_few_faces(game: &Subject) -> bool {
    game.real_faces().len() <= 10
}

fn is_one_toss(game: &Subject, row: &Record) -> bool {
    row.cells.iter().filter(|cell| !faces_in(game, cell).is_empty()).take(2).count() == 1
        && faces_in(game, row.cell(row.cells.len() - 1)).len() == 1
        && !row.cells.iter().any(|cell| labels::heads_names(cell))
}

/// The columns that a header gives to each player's wins.
#[derive(Clone, Copy)]
pub struct Named {
    pub columns: [usize; 2],
    /// Whether another column has as good a claim as one of these.
    pub is_contested: bool,
    /// Whether it has only words such as "You" or "Wins A" to go by.
    pub is_by_alias: bool,
}

/// `None` unless the row is a header that names both players.
pub fn named_columns(game: &Subject, row: &Record) -> Option<Named> {
    let cells = &row.cells[..row.cells.len().min(WIDEST)];
    let is_either = |cell: &str| (0..2).any(|player| is_pattern(game, player, cell));
    let has_numbers = cells.iter().any(|cell| count(cell).is_some() && !is_either(cell));
    let tossed =
        cells.iter().filter(|cell| is_either(cell) || faces_in(game, cell).len() == 1).count();
    // "HTT out of 10" may head a column, but "HTT about 3, HHT about 7" is a group.
    let numbers_beside = |player| -> Option<Vec<String>> {
        let cell = cells
            .iter()
            .find(|cell| words(cell).iter().any(|word| is_pattern(game, player, word)))?;
        let is_score = |word: &String| count(word).is_some() && !is_either(word);
        Some(words(cell).into_iter().filter(is_score).collect())
    };
    let has_scores =
        numbers_beside(0).zip(numbers_beside(1)).is_some_and(|(first, second)| first != second);
    if has_numbers
        || has_scores
        || tossed > 2
        || seems_tossed(game, row)
        || labelled(game, row).is_some()
    {
        return None;
    }
    let first = best_column(game, 0, cells, None)?;
    let second = best_column(game, 1, cells, Some(first.column))?;
    let is_told_apart = game.pattern(0) != game.pattern(1);
    Some(Named {
        columns: [first.column, second.column],
        is_contested: is_told_apart && (first.has_rival || second.has_rival),
        is_by_alias: first.claim == Claim::Alias,
    })
}

struct BestColumn {
    column: usize,
    claim: Claim,
    /// Whether a later column has as strong a claim.
    has_rival: bool,
}

/// The first column, other than `taken`, with the strongest claim to hold a player's wins.
fn best_column(
    game: &Subject,
    player: usize,
    headings: &[String],
    taken: Option<usize>,
) -> Option<BestColumn> {
    let claims: Vec<Claim> = headings.iter().map(|heading| claim(game, player, heading)).collect();
    let best = claims.iter().max().copied().filter(|&best| best > Claim::None)?;
    let mut equals = claims
        .iter()
        .enumerate()
        .filter(|&(column, &claim)| claim == best && Some(column) != taken);
    let (column, _) = equals.next()?;
    Some(BestColumn { column, claim: best, has_rival: equals.next().is_some() })
}

/// How strongly a heading says that a player's wins stand under it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    Alias,
    /// The rival's losses, or the marks that a quiz puts beside an answer.
    Indirect,
    Pattern,
    PatternsWins,
}

fn claim(game: &Subject, player: usize, heading: &str) -> Claim {
    if heading.contains('%') || has_word(heading, &known::SHEET_NOT_COUNTS) {
        return Claim::None;
    }
    // "H T T wins" has no one word that is the pattern.
    let lower = start(heading).to_lowercase();
    let whole = known::SHEET_UNITS.all().fold(lower, |rest, unit| rest.replace(unit, ""));
    let names = |player| {
        is_pattern(game, player, &whole)
            || words(heading).iter().any(|word| is_pattern(game, player, word))
    };
    let is_told_apart = game.pattern(0) != game.pattern(1);
    let is_losses = has_word(heading, &known::SHEET_LOSSES);
    match (names(player), names(1 - player) && is_told_apart) {
        (true, false) if is_losses => Claim::None,
        (true, false) if has_word(heading, &known::SHEET_MARKS) => Claim::Indirect,
        (true, false) if has_word(heading, &known::SHEET_WINS) => Claim::PatternsWins,
        (true, false) => Claim::Pattern,
        (false, true) if is_losses => Claim::Indirect,
        (false, false) if says_only(heading, ALIASES[player], &known::SHEET_WINS) => Claim::Alias,
        _ => Claim::None,
    }
}
