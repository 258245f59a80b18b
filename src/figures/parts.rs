//! Small pieces of markup that many figures share. Each is compiled once, which keeps the page light.

use crate::words;
use penney::{Fraction, Game};
use yew::prelude::*;

pub fn tag(name: &'static str, class: &str, children: Vec<Html>) -> Html {
    html! { <@{name} class={class.to_owned()}>{ for children }</@> }
}

pub fn text(name: &'static str, class: &str, text: &str) -> Html {
    tag(name, class, vec![text.into()])
}

pub fn div(class: &str, children: Vec<Html>) -> Html {
    tag("div", class, children)
}

pub fn group(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

pub fn note(words: &str) -> Html {
    text("p", "note", words)
}

/// A row of controls, which an exported picture leaves out.
pub fn controls(children: Vec<Html>) -> Html {
    div("controls", children)
}

pub fn only_if(wanted: bool, html: Html) -> Html {
    if wanted { html } else { Html::default() }
}

pub fn folded(summary: &str, children: Vec<Html>) -> Html {
    tag("details", "", vec![text("summary", "", summary), div("unfolded", children)])
}

/// A box that scrolls sideways on a narrow screen, which a keyboard must be able to reach.
pub fn scrolling(label: &str, child: Html) -> Html {
    html! { <div class="scroll" role="group" aria-label={label.to_owned()} tabindex="0">{ child }</div> }
}

/// Patterns and numbers, which a browser must not translate.
pub fn literal(class: &str, text: &str) -> Html {
    html! { <span class={class.to_owned()} translate="no">{ text }</span> }
}

/// Text in a player's colour, after their shape.
pub fn chip(player: usize, text: &str) -> Html {
    let shape = html! { <span aria-hidden="true">{ words::shape(player) }{ "\u{a0}" }</span> };
    tag("span", &format!("chip {}", words::colour(player)), vec![shape, literal("", text)])
}

/// A player's pattern, or after the players a tie and then no winner.
pub fn outcome(game: &Game, slot: usize) -> Html {
    match slot.checked_sub(game.players()) {
        None => chip(slot, &words::shortened(&game.spelt(slot), 12)),
        Some(other) => ["Tie", "No winner"][other].into(),
    }
}

pub fn stacked(top: Html, bottom: Html) -> Html {
    tag(
        "span",
        "fraction",
        vec![
            tag("span", "", vec![top]),
            text("span", "unseen", "/"),
            tag("span", "", vec![bottom]),
        ],
    )
}

pub fn fraction(value: &Fraction) -> Html {
    match value.is_integer() {
        true => literal("", &value.to_string()),
        false => stacked(
            literal("", &value.numer().to_string()),
            literal("", &value.denom().to_string()),
        ),
    }
}

/// A table whose first cell in each row heads that row.
pub fn table(class: &str, header: &[&str], rows: Vec<Vec<Html>>) -> Html {
    let heading = |scope: &'static str, content: Html| html! { <th {scope}>{ content }</th> };
    let cell = |(column, content)| {
        if column == 0 { heading("row", content) } else { tag("td", "", vec![content]) }
    };
    let header = tag("tr", "", header.iter().map(|&title| heading("col", title.into())).collect());
    let rows =
        rows.into_iter().map(|row| tag("tr", "", row.into_iter().enumerate().map(cell).collect()));
    tag("table", class, vec![tag("thead", "", vec![header]), tag("tbody", "", rows.collect())])
}

pub fn progress(done: f32) -> Html {
    html! { <progress aria-label="Working it out" max="100" value={((done * 100.0) as usize).to_string()} /> }
}

pub fn alert(children: Vec<Html>) -> Html {
    html! { <div class="alert" role="alert">{ for children }</div> }
}
