//! What is pooled as it stands, but deserves a second look.

use super::rows::{Group, Reading, Row};
use penney::page::Work;
use std::collections::HashMap;

const MOST_REMARKS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Repeated {
        line: usize,
        first_line: usize,
        name: String,
    },
    /// A group with over three times the usual games, or under a third.
    Unusual {
        line: usize,
        name: String,
        games: u64,
        usual: u64,
    },
    /// A last row that is the sum of the others, though it does not say so.
    TakenForTotal {
        line: usize,
    },
    /// The same among so few groups that it may be chance. It is counted.
    CouldBeTotal {
        line: usize,
    },
    WrongTotal {
        line: usize,
    },
}

pub async fn remarks(rows: &[Row], groups: &[Group], pooled: [u64; 2], work: &Work) -> Vec<Remark> {
    let usual = median_games(groups);
    let mut first_lines = HashMap::new();
    let mut remarks = Vec::new();
    for row in rows {
        work.spend(300).await;
        let line = row.line;
        match row.reading {
            Reading::Group(index) => {
                let group = &groups[index];
                let first_line =
                    *first_lines.entry(group.name.to_ascii_lowercase()).or_insert(line);
                if first_line != line && !group.name.is_empty() {
                    remarks.push(Remark::Repeated { line, first_line, name: group.name.clone() });
                }
                let is_last = index >= 2 && index + 1 == groups.len();
                if is_last && group.games() > 0 && group.wins.map(|wins| 2 * wins) == pooled {
                    remarks.push(Remark::CouldBeTotal { line });
                }
                let games = group.games();
                if games.abs_diff(usual) >= 5 && (games > 3 * usual || 3 * games < usual) {
                    remarks.push(Remark::Unusual { line, name: group.name.clone(), games, usual });
                }
            }
            Reading::UnlabelledTotal => remarks.push(Remark::TakenForTotal { line }),
            Reading::Total(Some(wins)) if wins != pooled => {
                remarks.push(Remark::WrongTotal { line })
            }
            Reading::Total(_)
            | Reading::Continued
            | Reading::Title
            | Reading::Header { .. }
            | Reading::Fault(_) => {}
        }
        if remarks.len() >= MOST_REMARKS {
            break;
        }
    }
    remarks
}

fn median_games(groups: &[Group]) -> u64 {
    let mut games: Vec<u64> = groups.iter().map(Group::games).collect();
    games.sort_unstable();
    games.get(games.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
