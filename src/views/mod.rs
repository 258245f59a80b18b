//! The views. They only arrange figures.

mod class;
mod games;
mod hustle;
mod lab;
mod nocoin;
mod play;
mod prediction;
mod table;
mod why;

pub use prediction::prediction;

use crate::figures::parts::{controls, div, folded, group, note, tag, text};
use crate::figures::{self, Figure, Page, Scene};
use crate::link::View;
use crate::words;
use yew::prelude::*;

/// What a view is drawn from. Its fields must stay on the page while there is no scene, so that
/// someone half way through typing keeps their place.
pub struct Props<'a> {
    pub page: &'a Page,
    pub scene: Option<&'a Scene<'a>>,
    /// The alert or progress bar that stands in for a missing scene.
    pub instead: Html,
}

pub struct Entry {
    pub label: &'static str,
    pub question: &'static str,
    pub draw: fn(&Props) -> Html,
}

pub fn entry(view: View) -> Entry {
    let (label, question, draw): (_, _, fn(&Props) -> Html) = match view {
        View::Play => ("Play", "Can you beat me?", play::draw),
        View::Why => ("Why", "How do I know?", why::draw),
        View::Table => ("Table", "What beats what?", table::draw),
        View::Lab => ("Lab", "What about your patterns and your coin?", lab::draw),
        View::Hustle => ("Hustle", "What should you bet?", hustle::draw),
        View::Class => ("Class", "Do real tosses agree?", class::draw),
        View::Games => ("Games", "What other rules are there?", games::draw),
        View::NoCoin => ("No coin", "How do three people toss with no coin?", nocoin::draw),
    };
    Entry { label, question, draw }
}

impl Props<'_> {
    fn with_scene(&self, draw: fn(&Scene) -> Vec<Html>) -> Html {
        self.scene.map(|scene| group(draw(scene))).unwrap_or_default()
    }

    /// The usual page: a heading, the fields, and then what the scene gives.
    fn article(&self, fields: Vec<Html>, body: fn(&Scene) -> Vec<Html>) -> Html {
        let view = self.page.state.display.view;
        let parts = vec![
            text("h1", "", entry(view).question),
            div("set-up", fields),
            self.instead.clone(),
            self.with_scene(body),
        ];
        div(&format!("article {}", view.name()), parts)
    }

    /// The picker, with the rest of the game under Options.
    fn game_fields(&self) -> Vec<Html> {
        vec![
            figures::picker(self.page, true),
            folded("Options", options(self.page)),
            rule(self.page),
        ]
    }
}

fn options(page: &Page) -> Vec<Html> {
    vec![figures::game_options(page), figures::coin_options(page), display_options(page)]
}

fn display_options(page: &Page) -> Html {
    controls(vec![
        page.choice(
            "Chances as",
            "format",
            "fraction",
            &[("fraction", "fractions"), ("odds", "odds"), ("percent", "percentages")],
        ),
        page.choice(
            "Theme",
            "theme",
            "auto",
            &[("auto", "your own"), ("light", "light"), ("dark", "dark")],
        ),
        page.switch("Hide answers", "hide", page.is_hidden(), "1"),
    ])
}

/// A reminder of the rule, under anything but the plain race.
fn rule(page: &Page) -> Html {
    let variant = page.state.link.rule_set().ok().filter(|set| !set.is_plain_race);
    let conditions =
        page.state.setup.as_ref().map(|setup| words::conditions(&setup.game)).unwrap_or_default();
    variant.map(|set| note(&format!("{}. {}{conditions}", set.title, set.rule))).unwrap_or_default()
}

fn section(title: &str, parts: Vec<Html>) -> Html {
    tag("section", "", [vec![text("h2", "", title)], parts].concat())
}

/// A figure under its own title.
fn titled(scene: &Scene, name: &str) -> Html {
    section(Figure::named(name).map_or("", |figure| figure.title), vec![scene.figure(name)])
}
