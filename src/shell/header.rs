//! Play, Why and More, with Present and Share beside them.

use crate::figures::Page;
use crate::figures::parts::{controls, div, group, only_if, text};
use crate::link::View;
use crate::state::{Action, Overlay, Request};
use crate::views::entry;
use yew::prelude::*;

pub fn draw(page: &Page) -> Html {
    let (current, is_open) = (page.state.display.view, page.state.overlay == Some(Overlay::Menu));
    let link = |view: View, label: Html| {
        page.link("", label, page.state.link.clone().in_view(view), view == current)
    };
    let (near, far) = View::ALL.split_at(2);
    let described = |&view: &View| {
        link(
            view,
            group(vec![
                text("strong", "", entry(view).label),
                " ".into(),
                text("span", "note", entry(view).question),
            ]),
        )
    };
    let close = page.on_click(Action::Show(None));
    let onkeydown =
        page.on(|event: KeyboardEvent| (event.key() == "Escape").then_some(Action::Show(None)));
    html! {
        <header>
            <span class="brand">{ "Penney’s game" }</span>
            <nav aria-label="Views" {onkeydown}>
                { for near.iter().map(|&view| link(view, entry(view).label.into())) }
                <button type="button" class={classes!(far.contains(&current).then_some("current"))} aria-expanded={is_open.to_string()}
                    onclick={page.on_click(Action::Show((!is_open).then_some(Overlay::Menu)))}>{ "More" }</button>
                { only_if(is_open, html! { <><div class="behind" onclick={close} />{ div("menu", far.iter().map(described).collect()) }</> }) }
            </nav>
            { controls(vec![page.button("Present", Action::Ask(Request::Present(true))), page.button("Share", Action::Show(Some(Overlay::Share)))]) }
        </header>
    }
}
