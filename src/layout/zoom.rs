//! The part of a large table that is on show: the pairs that begin in given ways.

use penney::Table;

/// With fewer patterns a side than this, every cell is already easy to point at.
const FEWEST_SHOWN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// How many first tosses all its openings share, and all its replies.
    pub depth: usize,
    /// Its first row and column.
    pub corner: (usize, usize),
    /// Its patterns a side.
    pub span: usize,
    /// 1 if the rules leave out some patterns, so that the table does not divide evenly.
    faces: usize,
}

impl Zoom {
    /// As near to this depth as the table allows, round a cell.
    pub fn new(table: &Table, depth: usize, (row, column): (usize, usize)) -> Self {
        let size = table.patterns().len();
        let faces = table.game().coin().faces().len();
        let is_even = faces.checked_pow(table.patterns()[0].len() as u32) == Some(size);
        let mut zoom =
            Self { depth: 0, corner: (0, 0), span: size, faces: if is_even { faces } else { 1 } };
        while zoom.depth < depth && zoom.can_go_in() {
            zoom.depth += 1;
            zoom.span /= faces;
        }
        Self { corner: (row - row % zoom.span, column - column % zoom.span), ..zoom }
    }

    pub fn can_go_in(self) -> bool {
        self.faces > 1 && self.span / self.faces >= FEWEST_SHOWN
    }

    /// The cell at a point, from 0 to 1 across and down.
    pub fn cell_at(self, (across, down): (f64, f64)) -> (usize, usize) {
        let place = |share: f64| (share * self.span as f64) as usize;
        (self.corner.0 + place(down), self.corner.1 + place(across))
    }

    /// The first pattern of each labelled band from `start`, and how many more tosses each band
    /// shares.
    pub fn bands(self, start: usize) -> (impl Iterator<Item = usize>, usize) {
        let tosses = if self.faces == 2 { 2 } else { 1 };
        let count = if self.faces > 1 { self.faces.pow(tosses) } else { 0 };
        ((0..count).map(move |band| start + band * self.span / count), tosses as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use penney::{Coin, Game};

    #[test]
    fn a_zoom_holds_its_cell_and_stops_while_there_is_a_picture() {
        let table = |faces, pattern| {
            Game::new(Coin::fair(faces).unwrap(), &[pattern]).unwrap().table().unwrap()
        };
        let zoom = Zoom::new(&table("HT", "HHHHHHH"), 9, (37, 127));
        assert_eq!(
            (zoom.depth, zoom.corner, zoom.cell_at((0.999, 0.33))),
            (3, (32, 112), (37, 127))
        );
        assert_eq!(zoom.bands(32).0.collect::<Vec<_>>(), [32, 36, 40, 44]);
        assert_eq!(Zoom::new(&table("123456", "111"), 9, (215, 0)).corner, (180, 0));
    }
}
