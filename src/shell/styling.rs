//! Putting a theme and a blog's look on the page, or on Share's preview.

use crate::browser::{self, post};
use crate::model::link::{Background, Display, Rgb, Theme};
use web_sys::Element;

pub fn apply_style(element: &Element, Display { theme, style, present, .. }: Display) {
    let theme = match theme {
        Theme::Auto if browser::prefers_dark() && !present => Theme::Dark,
        Theme::Auto => Theme::Light,
        chosen => chosen,
    };
    let (background, paper) = match style.background {
        Background::Paper => ("", None),
        Background::Transparent => ("on-a-blog see-through", None),
        Background::Painted(colour) => ("on-a-blog", Some(colour)),
    };
    let font = if style.is_serif { "in-serif" } else { "" };
    let caption = if style.hides_caption { "uncaptioned" } else { "" };
    _ = element.set_attribute("data-theme", theme.into());
    _ = element.set_attribute("data-style", &[background, font, caption].join(" "));
    for (name, colour) in
        [("--paper", paper), ("--p1", style.colours[0]), ("--p2", style.colours[1])]
    {
        post::set_colour(element, name, colour.as_ref().map(Rgb::as_slice));
    }
}
