//! The cell that is pointed at. It is a context, so that a move redraws only what follows it.

use crate::figures::table::axes::{Cell, FIRST_CELL};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Pointed(pub Cell);

#[hook]
pub fn use_pointed() -> Cell {
    use_context::<Pointed>().map_or(FIRST_CELL, |Pointed(cell)| cell)
}
