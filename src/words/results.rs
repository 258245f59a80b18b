//! How a class's sheet was read, and what is wrong or odd in it.

use super::faults::misspelt;
use super::{called, quoted, refusal, say, steps};
use crate::model::results::{Doubt, MOST_WINS, Reading, Remark, Results, Role, RowFault};
use penney::Game;

pub fn row_fault(line: usize, fault: &RowFault) -> String {
    let cause = match fault {
        RowFault::OpenQuotation => say!(row_open_quotation),
        RowFault::LacksANumber(text) => say!(row_lacks_a_number, text = quoted(text)),
        RowFault::StrayHeader => say!(row_stray_header),
        RowFault::ExtraCell(text) => say!(row_extra_cell, text = quoted(text)),
        RowFault::PartGame(text) => say!(row_part_game, text = quoted(text)),
        RowFault::Misspelt(misspelling) => misspelt(misspelling),
        RowFault::Impossible(why) => refusal(why),
        RowFault::Incomplete(text) => say!(row_incomplete, text = quoted(text)),
        RowFault::TooManyWins(text) => {
            say!(row_too_many_wins, text = quoted(text), most = MOST_WINS)
        }
        RowFault::WrongSum => say!(row_wrong_sum),
        RowFault::MissingWins => say!(row_missing_wins),
        RowFault::NotWins(text) => say!(row_not_wins, text = quoted(text)),
    };
    say!(row_fault, line, cause)
}

pub fn doubt(game: &Game, doubt: &Doubt) -> String {
    let [first, second] = [0, 1].map(|player| called(game, player));
    match doubt {
        Doubt::Headings([one, other]) => {
            say!(doubt_headings, first, second, one = quoted(one), other = quoted(other))
        }
        Doubt::TwoReadings => say!(doubt_two_readings, first, second),
        Doubt::PatternsDown => say!(doubt_patterns_down, first, second),
        Doubt::Incomplete => say!(doubt_incomplete, first, second),
    }
}

pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Repeated { line, first_line, name } => {
            say!(remark_repeated, line, first_line, name = quoted(name))
        }
        Remark::Unusual { line, name, games, usual } if name.is_empty() => {
            say!(remark_unusual, line, count = games, usual)
        }
        Remark::Unusual { line, name, games, usual } => {
            say!(remark_unusual_named, line, name = quoted(name), count = games, usual)
        }
        Remark::CouldBeTotal { line } => say!(remark_could_be_total, line),
        Remark::TakenForTotal { line } => say!(remark_taken_for_total, line),
        Remark::WrongTotal { line } => say!(remark_wrong_total, line),
    }
}

pub fn role(game: &Game, role: Role) -> String {
    match role {
        Role::Name => say!(role_name),
        Role::Wins(player) => say!(role_wins, pattern = called(game, player)),
        Role::Tosses => say!(role_tosses),
        Role::Ignore => say!(role_ignore),
    }
}

pub fn read_as(game: &Game, results: &Results, reading: &Reading) -> String {
    match *reading {
        Reading::Group(index) => {
            let group = &results.groups[index];
            let [first, second] = [0, 1].map(|player| {
                say!(status_wins, pattern = called(game, player), wins = group.wins[player])
            });
            match group.tosses {
                0 => say!(read_as_wins, first, second),
                tosses => say!(
                    read_as_tosses,
                    first,
                    second,
                    steps = steps(game, tosses as u64),
                    left = group.left_over
                ),
            }
        }
        Reading::Continued => say!(read_as_continued),
        Reading::Title => say!(read_as_title),
        Reading::Header { is_swapped: false } => say!(read_as_header),
        Reading::Header { is_swapped: true } => say!(read_as_swapped_header),
        Reading::Total(_) | Reading::UnlabelledTotal => say!(read_as_total),
        Reading::Fault(_) => say!(read_as_fault),
    }
}
