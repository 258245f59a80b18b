//! A laid-out picture as SVG.

use super::Page;
use super::parts::scrolling;
use crate::layout::{Picture, Shape, number};
use crate::state::Action;
use yew::prelude::*;

/// Labels are this many units high, so a picture sized in these grows with the text around it.
const EM: f64 = 15.0;
/// A wider picture scrolls rather than shrink its labels.
const WIDEST: f64 = 760.0;

impl Page {
    /// `summary` is what a screen reader says. With none, the picture is decoration.
    pub fn svg(&self, picture: Picture, summary: &str) -> Html {
        let drawn = html! {
            <svg class="picture" role="img" aria-label={summary.to_owned()} aria-hidden={summary.is_empty().then_some("true")}
                width={number(picture.width / EM) + "em"}
                viewBox={format!("0 0 {} {}", number(picture.width), number(picture.height))}>
                { self.shapes(picture.shapes) }
            </svg>
        };
        if picture.width > if self.narrow { WIDEST * 0.65 } else { WIDEST } {
            scrolling(summary, drawn)
        } else {
            drawn
        }
    }

    fn shapes(&self, shapes: Vec<Shape>) -> Html {
        let draw = |(place, shape): (u64, Shape)| match shape {
            Shape::Path { class, outline } => html! { <path key={place} {class} d={outline} /> },
            Shape::Text { class, at, text, answer } => {
                let (name, value) = answer.unzip();
                html! {
                    <text key={place} {class} x={number(at.0)} y={number(at.1)} dy=".35em" data-answer={name} data-value={value}>
                        { text }
                    </text>
                }
            }
            Shape::Group { class, key, transform, picks, shapes } => html! {
                <g key={place + (key << 20)} {class} transform={(!transform.is_empty()).then_some(transform)}
                    onclick={picks.map(|pattern| self.on_click(Action::Pick(0, pattern)))}>
                    { self.shapes(shapes) }
                </g>
            },
        };
        (0..).zip(shapes).map(draw).collect()
    }
}

/// The class of a face's disc: heads light and tails dark, or red, black and green.
pub fn face_class(faces: &[char], face: usize) -> &'static str {
    match (faces, face) {
        (['R', 'B'] | ['R', 'B', 'G'], _) => ["red", "black", "green"][face],
        ([_, _], 1) => "dark",
        _ => "light",
    }
}

/// A lettered disc.
pub fn draw_face(picture: &mut Picture, faces: &[char], face: usize, at: (f64, f64), radius: f64) {
    let class = face_class(faces, face);
    picture.disc(&format!("face {class}"), at, radius);
    picture.text(&format!("letter {class}"), at, &faces[face].to_string());
}
