//! Models turned into plain geometry. Nothing here knows of Yew.

mod arrows;
mod graph;
mod heat;
mod picture;
mod plot;
mod rings;

pub use arrows::{Pill, arrow};
pub use graph::GraphLayout;
pub use heat::{heat_class, heat_map};
pub use picture::{Picture, Shape, number};
pub use plot::{Axis, Plot};
pub use rings::reply_places;
