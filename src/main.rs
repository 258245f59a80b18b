//! Penney's game as one web page. docs/architecture.md is the map.

// Each module imports only from those above it.
mod browser;
mod language;

mod model;

mod words;

mod export;
mod layout;

mod ask;
mod ui;

mod context;

mod figures;

mod views;

mod shell;

fn main() {
    shell::start();
}
