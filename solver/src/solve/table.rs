//! Every pair of patterns of one length.

use crate::fault::error::{Error, Result, grouped};
use crate::fault::limits;
use crate::game::Game;
use crate::numbers::exact::approximate;
use crate::race::pattern::Pattern;
use crate::solve::odds::{Detail, Odds};
use crate::solve::reply::{Reply, first_best};
use crate::solve::rows::Rows;
use crate::work::Work;
use std::rc::Rc;

/// Rows are openings and columns are replies. While it is being solved, later rows are missing.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub patterns: Rc<[Pattern]>,
    /// For drawing: the reply's gain at even stakes, from −1 to 1.
    pub edges: Vec<Rc<[f32]>>,
    /// The exact odds, in a table of up to [`Table::EXACT`] patterns. A pair that is refused has none.
    pub odds: Vec<Rc<[Option<Odds>]>>,
    /// Each opening's best reply, with its column.
    pub best: Vec<(usize, Rc<Reply>)>,
}

impl Table {
    pub const EXACT: usize = 32;

    pub fn most_patterns(game: &Game) -> usize {
        if Rows::suit(game) { limits::CANDIDATES } else { game.set().table }
    }

    /// The table for patterns as long as player 1's, under the game's coin and rules.
    pub async fn new(game: &Game, work: &Work) -> Result<Self> {
        let (length, most) = (game.pattern(0).len(), Self::most_patterns(game));
        let patterns = game.all_patterns(length, most).ok_or_else(|| {
            Error::TooLarge(format!(
                "The limit for a table of this game is {} patterns, and there are more of length {length}.",
                grouped(most as u64)
            ))
        })?;
        if patterns.len() < 2 {
            return Err(Error::Invalid(format!("There is only one pattern of length {length}.")));
        }
        let size = patterns.len();
        let mut table =
            Self { patterns: patterns.into(), edges: vec![], odds: vec![], best: vec![] };
        if size > Self::EXACT && Rows::suit(game) {
            table.fill_from_floats(game, work).await?;
        } else {
            table.fill_exactly(game, work).await?;
        }
        Ok(table)
    }

    /// Floats draw the picture and draw up a shortlist; exact arithmetic picks the best reply.
    async fn fill_from_floats(&mut self, game: &Game, work: &Work) -> Result<()> {
        let chances: Vec<_> =
            (0..game.coin().faces().len()).map(|face| game.coin().chance(face)).collect();
        let rows =
            Rows::new(&chances.iter().map(approximate).collect::<Vec<_>>(), self.patterns[0].len());
        let (last, has_mirror) = (self.patterns.len() - 1, self.has_mirror(game));
        // The rows with no rival for their best reply, whose mirror images need no solving.
        let mut is_clear = vec![false; last + 1];
        for (row, opening) in self.patterns.iter().enumerate() {
            work.report(row, last + 1);
            work.spend(10 * last as u64).await;
            if has_mirror && is_clear[last - row] {
                let (column, reply) = &self.best[last - row];
                let reply = Reply { pattern: reply.pattern.mirrored(), ..(**reply).clone() };
                self.best.push((last - column, Rc::new(reply)));
                self.edges.push(reversed(&self.edges[last - row]).into());
                continue;
            }
            let (edges, columns) = rows.against(row);
            self.edges.push(edges.into());
            is_clear[row] = columns.len() == 1;
            // `solve_each` would build a game for the opening alone in every row.
            let mut replies = Vec::with_capacity(columns.len());
            for reply in columns.iter().map(|&column| &self.patterns[column]) {
                let odds = work.part(game.pair(opening, reply)?.solve(Detail::Quick, work)).await?;
                replies.push(Reply::new(reply.clone(), odds));
                work.spend(10_000).await;
            }
            self.best.extend(first_best(replies).map(|reply| self.placed(reply)));
        }
        Ok(())
    }

    async fn fill_exactly(&mut self, game: &Game, work: &Work) -> Result<()> {
        let size = self.patterns.len();
        let has_mirror = self.has_mirror(game);
        for row in 0..size {
            let mut cells: Vec<Option<Odds>> = Vec::with_capacity(size);
            for column in 0..size {
                work.report(row * size + column, size * size);
                let (mirror_row, mirror_column) = (size - 1 - row, size - 1 - column);
                let even = game.set().even_handed;
                cells.push(if has_mirror && mirror_row < row {
                    self.odds[mirror_row][mirror_column].clone()
                } else if even && column < row {
                    self.odds[column][row].clone().map(swapped)
                } else if even && has_mirror && mirror_column < row {
                    self.odds[mirror_column][mirror_row].clone().map(swapped)
                } else if row == column
                    && game.rules.clash(game, &self.patterns[row], &self.patterns[row])
                {
                    None
                } else {
                    let pair = game.pair(&self.patterns[row], &self.patterns[column])?;
                    Some(work.part(pair.solve(Detail::Quick, work)).await?)
                });
                work.spend(10_000).await;
            }
            let edge =
                |odds: &Odds| (approximate(&odds.wins[1]) - approximate(&odds.wins[0])) as f32;
            self.edges.push(cells.iter().map(|cell| cell.as_ref().map_or(0.0, edge)).collect());
            let others = cells
                .iter()
                .zip(&*self.patterns)
                .filter(|(_, reply)| **reply != self.patterns[row]);
            let replies =
                others.filter_map(|(cell, reply)| Some(Reply::new(reply.clone(), cell.clone()?)));
            self.best.extend(first_best(replies).map(|reply| self.placed(reply)));
            self.odds.push(cells.into());
            work.publish(self.clone());
        }
        Ok(())
    }

    /// Whether swapping the faces, which reverses the order of the patterns, leaves the odds alone.
    fn has_mirror(&self, game: &Game) -> bool {
        game.coin().faces().len() == 2
            && game.coin().is_fair()
            && self.patterns.len() == 1 << self.patterns[0].len()
    }

    fn placed(&self, reply: Reply) -> (usize, Rc<Reply>) {
        (self.index(&reply.pattern).unwrap_or(0), Rc::new(reply))
    }

    pub fn index(&self, pattern: &Pattern) -> Option<usize> {
        self.patterns.binary_search(pattern).ok()
    }

    pub fn is_complete(&self) -> bool {
        self.best.len() == self.patterns.len()
    }

    /// The openings whose best reply gains least.
    pub fn best_openings(&self) -> Vec<usize> {
        let replies = || self.best.iter().map(|best| &*best.1);
        let Some(least) =
            replies().reduce(|least, next| if least.beats(next) { next } else { least })
        else {
            return Vec::new();
        };
        replies().enumerate().filter(|(_, reply)| !reply.beats(least)).map(|(row, _)| row).collect()
    }

    /// The cycles that following best replies ends in, each pattern beaten by the next.
    pub fn rings(&self) -> Vec<Vec<usize>> {
        let mut rings = Vec::new();
        let mut seen = vec![!self.is_complete(); self.patterns.len()];
        for start in 0..self.patterns.len() {
            let (mut path, mut at) = (Vec::new(), start);
            while !std::mem::replace(&mut seen[at], true) {
                path.push(at);
                at = self.best[at].0;
            }
            rings
                .extend(path.iter().position(|&row| row == at).map(|first| path[first..].to_vec()));
        }
        rings
    }
}

/// Written out for the same reason as the loop in [`Rows::against`].
fn reversed(edges: &[f32]) -> Vec<f32> {
    let (mut reversed, mut column) = (edges.to_vec(), 0);
    let cells = &mut reversed[..edges.len()];
    while column < edges.len() {
        cells[column] = edges[edges.len() - 1 - column];
        column += 1;
    }
    reversed
}

fn swapped(mut odds: Odds) -> Odds {
    odds.wins.reverse();
    odds.bounds.iter_mut().for_each(|bounds| bounds.least.reverse());
    odds
}
