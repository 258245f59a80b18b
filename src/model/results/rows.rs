//! A sheet's rows as they were understood, and the groups that they give.

use super::fault::RowFault;
use super::labels::winner;
use super::subject::Subject;
use penney::page::Work;
use penney::{Outcome, Play};

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Empty past the first rows, unless the row is at fault.
    pub cells: Vec<String>,
    /// Whether it was read without regard to the columns.
    pub is_free: bool,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// By its place among the groups.
    Group(usize),
    /// One more toss or game of the group above.
    Continued,
    Title,
    Header {
        is_swapped: bool,
    },
    /// Not counted. It holds the wins it gives, if it gives two.
    Total(Option<[u64; 2]>),
    UnlabelledTotal,
    Fault(RowFault),
}

impl Reading {
    pub(super) fn fault(&self) -> Option<&RowFault> {
        if let Self::Fault(fault) = self { Some(fault) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub name: String,
    pub wins: [u64; 2],
    /// Where the games were given one by one: the winner of each that had one.
    pub winners: Vec<u8>,
    /// How many tosses were given.
    pub tosses: usize,
    /// How many of them came after the last game.
    pub left_over: usize,
}

impl Group {
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    fn add_win(&mut self, player: usize) {
        self.wins[player] += 1;
        self.winners.push(player as u8);
    }

    /// Takes in cells of winners, or plays out cells of tosses.
    pub(super) async fn play(
        &mut self,
        game: &Subject<'_>,
        cells: &[&str],
        play: &mut Play,
        work: &Work,
    ) -> Result<(), RowFault> {
        let winners: Option<Vec<usize>> = cells.iter().map(|cell| winner(game, cell)).collect();
        if let Some(winners) = winners {
            for player in winners {
                self.add_win(player);
            }
            return Ok(());
        }
        for &cell in cells {
            let faces = game.tosses(cell).map_err(RowFault::Misspelt)?;
            for &face in &faces {
                work.spend(100).await;
                let outcome = play.enter(face).map_err(RowFault::Impossible)?.outcome;
                self.tosses += 1;
                self.left_over = if outcome.is_some() { 0 } else { self.left_over + 1 };
                if let Some(Outcome::Win(player)) = outcome {
                    self.add_win(player);
                }
            }
            // Whether the next cell goes on with this game, or starts another, would be a guess.
            if cells.len() > 1 && faces.len() > 1 && self.left_over > 0 {
                return Err(RowFault::PartGame(cell.into()));
            }
        }
        Ok(())
    }
}
