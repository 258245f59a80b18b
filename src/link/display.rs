//! The keys that say how a game is shown.

use super::{Fault, Link};
use penney::page::choose;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Play,
    Why,
    Table,
    Lab,
    Hustle,
    Class,
    Games,
    NoCoin,
}

impl View {
    pub const ALL: [Self; 8] = [
        Self::Play,
        Self::Why,
        Self::Table,
        Self::Lab,
        Self::Hustle,
        Self::Class,
        Self::Games,
        Self::NoCoin,
    ];
    const NAMES: [&str; 8] = ["play", "why", "table", "lab", "hustle", "class", "games", "nocoin"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Fraction,
    Odds,
    Percent,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Display {
    pub view: View,
    pub embed: Option<String>,
    /// Whether an embed takes its content's height and tells its host.
    pub follows_content: bool,
    pub present: bool,
    pub hide: bool,
    pub theme: Option<&'static str>,
    pub format: Format,
    pub numbered: bool,
    /// The figure on show in projector mode, and the step of the working, both from 0.
    pub slide: usize,
    pub step: usize,
}

impl Link {
    /// Hands up for player 1, for an even game, and for player 2.
    pub fn votes(&self) -> [String; 3] {
        let mut hands = self.get("votes").unwrap_or("").split(',');
        [(); 3].map(|()| hands.next().unwrap_or("").into())
    }
}

impl Display {
    /// A key at fault takes its default, so that there is still a page to show the message on.
    pub fn read(link: &Link) -> (Self, Option<Fault>) {
        let mut fault = None;
        let mut pick = |key: &'static str, choices: &[&str]| {
            let chosen = link.get(key).map_or(Ok(0), |text| choose(key, text, choices));
            chosen.map_err(|error| fault = Some(Fault::of(key)(error))).unwrap_or(0)
        };
        let place =
            |key| link.get(key).and_then(|text| text.parse::<usize>().ok()).unwrap_or(1).max(1) - 1;
        let display = Self {
            view: View::ALL[pick("view", &View::NAMES)],
            embed: link.get("embed").map(str::to_ascii_lowercase),
            follows_content: pick("height", &["fixed", "auto"]) == 1,
            present: pick("present", &["0", "1"]) == 1,
            hide: pick("hide", &["0", "1"]) == 1,
            theme: [None, Some("light"), Some("dark")][pick("theme", &["auto", "light", "dark"])],
            format: [Format::Fraction, Format::Odds, Format::Percent]
                [pick("format", &["fraction", "odds", "percent"])],
            numbered: pick("numbered", &["0", "1"]) == 1,
            slide: place("slide"),
            step: place("step"),
        };
        (display, fault)
    }
}
