//! Tables, working and snippets as plain text for other programs.

mod latex;
mod matrix;
mod sheet;
mod snippet;
mod working;

pub use matrix::{matrices_in_numpy, matrix_in_latex};
pub use sheet::{Cell, Sheet};
pub use snippet::{hosted_address, iframe};
pub use working::working;
