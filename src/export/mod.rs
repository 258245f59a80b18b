//! Tables, working and snippets as plain text for other programs.

mod matrix;
mod sheet;
mod snippet;
mod working;

pub use matrix::{matrices_in_numpy, matrix_in_latex};
pub use sheet::Sheet;
pub use snippet::{following_iframe, hosted_address, iframe};
pub use working::working;
