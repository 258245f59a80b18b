//! The one component, and what joins it to the browser.

mod alone;
mod effects;
mod header;
mod page;
mod present;
mod share;
mod store;

use crate::browser;
use crate::figures::{Page, Placing};
use effects::Effects;
use yew::prelude::*;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(browser::apologise));
    if let Some(host) = browser::element("#app") {
        yew::Renderer::<App>::with_root(host).render();
    }
}

#[component]
fn App() -> Html {
    let redraw = use_force_update();
    let effects = use_state(|| Effects::start(Box::new(move || redraw.force_update())));
    let (state, (width, height)) = (effects.state(), browser::frame::size());
    let is_alone = state.display.embed.is_some() || state.display.present;
    let page = Page {
        state,
        send: effects.send(),
        narrow: width < 560.0,
        short: height < 560.0,
        placing: if is_alone { Placing::Alone } else { Placing::InView },
        address: browser::address::hosted(),
    };
    let (html, title) = page::draw(&page);
    let is_dark = browser::prefers_dark() && !page.state.display.present;
    browser::set_theme(page.state.display.theme.unwrap_or(if is_dark { "dark" } else { "light" }));
    browser::document().set_title(&title);
    use_effect(move || effects.follow(&page));
    html
}
