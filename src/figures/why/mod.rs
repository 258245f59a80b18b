//! The explanations.

mod conway;
mod equations;
mod gamblers;
mod paradox;
mod trick;
mod working;

pub use conway::Shortcut;
pub use equations::Equations;
pub use gamblers::Gamblers;
pub use paradox::Paradox;
pub use trick::{Trick, trick_picture};
pub use working::{WholeWorking, chance_at};
