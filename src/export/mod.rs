//! Tables, working and snippets as plain text for other programs.

mod sheet;
mod snippet;
mod working;

pub use sheet::Sheet;
pub use snippet::{following_iframe, hosted_address, iframe};
pub use working::working;
