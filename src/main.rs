//! Penney's game as one web page. docs/architecture.md is the map.

mod browser;
mod export;
mod figures;
mod jobs;
mod layout;
mod link;
mod results;
mod shell;
mod state;
mod views;
mod words;

fn main() {
    shell::start();
}
