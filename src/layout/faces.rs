//! The faces of a coin, a die or a deck.

use super::picture::{Picture, Point};
use crate::words::face_mark;

/// The class of a face's disc: heads light and tails dark, or red, black and green.
pub fn face_class(faces: &[char], face: usize) -> &'static str {
    match (faces, face) {
        (['R', 'B'] | ['R', 'B', 'G'], _) => ["red", "black", "green"][face],
        ([_, _], 1) => "dark",
        _ => "light",
    }
}

impl Picture {
    /// A lettered disc.
    pub fn face(&mut self, faces: &[char], face: u8, at: Point, radius: f64) {
        let class = face_class(faces, face.into());
        self.disc(&format!("face {class}"), at, radius);
        self.text(&format!("letter {class}"), at, &face_mark(faces, face.into()));
    }
}
