//! The faces of a coin, a die or a deck.

use super::arrows::Pill;
use super::picture::{Coin, Picture, Point, Shape};
use crate::words::face_mark;

/// The class of a face's disc: a coin's light gold and dark bronze, the colours of cards and
/// roulette, or a die's ivory.
pub fn face_class(faces: &[char], face: usize) -> &'static str {
    match (faces, face) {
        (['R', 'B'] | ['R', 'B', 'G'], _) => ["red", "black", "green"][face],
        ([_, _], 1) => "dark",
        ([_, _], _) => "light",
        _ => "ivory",
    }
}

/// From one coin of a row to the next.
pub const PITCH: f64 = 35.0;

impl Picture {
    /// A row of lettered discs, from the centre of the first.
    pub fn coins(&mut self, class: &str, faces: &[char], tosses: &[u8], (x, y): Point) {
        let mut row = Self::default();
        for (place, &face) in tosses.iter().enumerate() {
            row.face(faces, face, (x + PITCH * place as f64, y), 15.0);
        }
        self.group(class, 0, String::new(), row);
    }

    /// A box round so many coins of a row, from the centre of the first.
    pub fn round_coins(&mut self, class: &str, count: usize, (x, y): Point) {
        let span = PITCH * count as f64;
        self.rounded(class, (x + (span - PITCH) / 2.0, y), (span + 2.0, PITCH + 5.0), 10.0);
    }

    /// A named node, as on the graph.
    pub fn node(&mut self, class: &str, pill: &Pill, name: &str) {
        let mut node = Self::default();
        node.rounded("", pill.at, pill.size, 10.0);
        node.text("name", pill.at, name);
        self.group(&format!("node {class}"), 0, String::new(), node);
    }

    /// A lettered disc.
    pub fn face(&mut self, faces: &[char], face: u8, at: Point, radius: f64) {
        let mark = face_mark(faces, face.into());
        let face = face_class(faces, face.into());
        self.shapes.push(Shape::Coin(Coin { face, at, radius, mark }));
    }
}
