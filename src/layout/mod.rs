//! Models turned into plain geometry. Nothing here knows of Yew.

mod arrows;
mod axis;
mod faces;
mod graph;
mod heat;
mod nodes;
mod picture;
mod plot;
mod rings;
mod zoom;

pub use arrows::{Arrow, Pill};
pub use axis::Axis;
pub use faces::{PITCH, face_class};
pub use graph::GraphLayout;
pub use heat::{Pixels, heat_class, heat_map};
pub use picture::{Coin, Picture, Point, Shape, number, pair, rounded_box};
pub use plot::{Callout, Plot};
pub use rings::ReplyGraph;
pub use zoom::Zoom;
