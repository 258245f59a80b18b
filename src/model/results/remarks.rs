//! What is pooled as it stands, but deserves a second look.

use super::pooled::{Reading, Results};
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

pub async fn remarks(results: &Results, work: &Work) -> Vec<Remark> {
    let mut games = Vec::from_iter(results.groups.iter().map(|group| group.games() as usize));
    games.sort_unstable();
    let usual = games.get(games.len().saturating_sub(1) / 2).map_or(0, |&games| games as u64);
    let mut first_lines = HashMap::new();
    let mut remarks = Vec::new();
    for row in &results.rows {
        work.spend(300).await;
        let line = row.line;
        match row.reading {
            Reading::Group(index) => {
                let group = &results.groups[index];
                let first_line =
                    *first_lines.entry(group.name.to_ascii_lowercase()).or_insert(line);
                if first_line != line && !group.name.is_empty() {
                    remarks.push(Remark::Repeated { line, first_line, name: group.name.clone() });
                }
                let is_last = index >= 2 && index + 1 == results.groups.len();
                if is_last && group.games() > 0 && group.wins.map(|wins| 2 * wins) == results.pooled
                {
                    remarks.push(Remark::CouldBeTotal { line });
                }
                let games = group.games();
                if games.abs_diff(usual) >= 5 && (games > 3 * usual || 3 * games < usual) {
                    remarks.push(Remark::Unusual { line, name: group.name.clone(), games, usual });
                }
            }
            Reading::UnlabelledTotal => remarks.push(Remark::TakenForTotal { line }),
            Reading::Total(Some(wins)) if wins != results.pooled => {
                remarks.push(Remark::WrongTotal { line })
            }
            _ => {}
        }
        if remarks.len() >= MOST_REMARKS {
            break;
        }
    }
    remarks
}
