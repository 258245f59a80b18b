//! The figures of the essay, in its order.

mod toy;

mod blocked;
mod setbacks;
mod trick;
mod windows;

mod arrow;
mod flow;
mod tree;

mod equations;
mod working;

mod conway;
mod gambler;
mod gamblers;
mod overlaps;
mod stacks;

mod paradox;
mod ring;

mod exercise;
mod matrix;

pub use flow::HandfulOfGames;
pub use trick::{Built, trick_picture};
pub use working::{FoldedWorking, WholeWorking};

use crate::model::FigureName;
use crate::model::link::Link;
use penney::Game;
use penney::page::Window;
use yew::prelude::*;

/// What the reader has done in a figure is about one game, so its key starts it afresh for another.
pub fn draw(name: FigureName, game: Game, link: &Link) -> Html {
    use FigureName as Name;
    let key = Link::of(&game).query();
    match name {
        Name::Separate => html! { <windows::Windows {key} {game} window={Window::Separate} /> },
        Name::Sliding => html! { <windows::Windows {key} {game} window={Window::Sliding} /> },
        Name::Blocked => html! { <blocked::Blocked /> },
        Name::Setbacks => html! { <setbacks::Setbacks {game} /> },
        // Trying a reply in play must not undo the building of it.
        Name::Trick => {
            html! { <trick::Trick key={Link::of(&game.opening()).query()} game={game.clone()} /> }
        }
        Name::Flow => html! { <flow::Pouring {key} {game} /> },
        Name::Tree => html! { <tree::Tree {game} /> },
        Name::Arrow => html! { <arrow::MakingAnArrow {key} {game} /> },
        Name::Equations => html! { <equations::Equations {game} step={link.step()} /> },
        Name::Gambler => html! { <gambler::OneGambler {key} {game} /> },
        Name::Stacks => html! { <stacks::Stacks {key} {game} /> },
        Name::Gamblers => html! { <gamblers::Books {game} /> },
        Name::Overlaps => html! { <overlaps::OwnOverlaps {game} /> },
        Name::Conway => html! { <conway::Shortcut {key} {game} /> },
        Name::Ring => html! { <ring::Chase {key} {game} /> },
        Name::Paradox => html! { <paradox::Paradox {game} /> },
        Name::Exercise => html! { <exercise::YourTurn {game} /> },
        _ => html! { <matrix::Matrix {key} {game} /> },
    }
}
