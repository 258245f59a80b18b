//! The root of the tree, and everything that surrounds a view.

mod alone;
mod app;
mod content;
mod embed;
mod header;
mod projector;
mod share;
mod speaking;
mod store;
mod styling;
mod toast;

use crate::{ask, browser};

pub fn start() {
    let ask_for_turn = Box::new(browser::on_next_turn(ask::take_turn));
    ask::start(ask::Host { clock: browser::now, record: browser::record_time, ask_for_turn });
    if let Some(host) = browser::element("#app") {
        yew::Renderer::<app::App>::with_root(host).render();
    }
}
