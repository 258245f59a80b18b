//! One figure alone, in someone else's page.

use crate::figures::parts::{div, group};
use crate::figures::{FIGURES, Figure, Page, Scene};
use crate::jobs::Missing;
use crate::state::Action;
use yew::prelude::*;

pub fn embedded(name: &str) -> Result<&'static Figure, Missing> {
    let names: Vec<_> = FIGURES.iter().map(|figure| figure.name).collect();
    Ok(&FIGURES[penney::page::choose("embed", name, &names)?])
}

pub fn embed(page: &Page, shown: Option<(&Scene, &Figure)>, instead: Html) -> Html {
    let figure = page.state.display.embed.as_deref().and_then(Figure::named);
    let whole = page
        .state
        .link
        .clone()
        .in_view(figure.map_or(page.state.display.view, |figure| figure.view));
    let reveal = page.is_hidden().then(|| {
        page.styled_button("quiet", "Reveal", None, Some(Action::Set("hide", String::new())))
    });
    group(vec![
        html! { <h1 class="unseen">{ figure.map_or("Penney’s game", |figure| figure.title) }</h1> },
        fitted(page, figure, shown.map(|shown| shown.0), instead),
        html! { <p class="credit">{ reveal }<a href={whole.query()} target="_blank" rel="noopener">{ "Open in Penney’s game ↗" }</a></p> },
    ])
}

/// A figure in a box that it is scaled to fill. With no scene it keeps its fields, to be typed in still.
pub fn fitted(page: &Page, figure: Option<&Figure>, scene: Option<&Scene>, instead: Html) -> Html {
    let fields =
        figure.and_then(|figure| figure.fields).map(|fields| fields(page)).unwrap_or_default();
    let shown = figure
        .zip(scene)
        .map_or(instead, |(figure, scene)| figure.framed(scene, figure.drawing(scene)));
    div(
        "fitted",
        vec![crate::figures::with_toss_keys(
            page,
            "alone",
            figure.is_some_and(|figure| figure.name == "play"),
            vec![fields, shown],
        )],
    )
}
