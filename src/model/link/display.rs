//! The keys that say how a game is shown.

use super::{EmbedStyle, Key, Link, LinkFault};
use crate::model::lesson::Stage;
use crate::model::names::{FigureName, View};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Fraction,
    Odds,
    Percent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// Which worksheet is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Handout {
    #[default]
    Equations,
    Tree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Display {
    pub view: View,
    /// Whether Play opens with the bet, and keeps the odds for later.
    pub is_opening: bool,
    pub embed: Option<FigureName>,
    /// Whether an embed takes its content's height and tells its host.
    pub follows_content: bool,
    /// Only an embed has one.
    pub style: EmbedStyle,
    pub present: bool,
    /// The stage on show, in a projector that is giving the lesson.
    pub lesson: Option<Stage>,
    pub hide: bool,
    pub theme: Theme,
    pub format: Format,
    pub numbered: bool,
    pub handout: Handout,
    /// The figure on show in projector mode, from 0.
    pub slide: usize,
}

impl Display {
    /// A key at fault takes its default, so that there is still a page to show the message on.
    pub fn read(link: &Link) -> (Self, Option<LinkFault>) {
        let mut reader = Lenient { link, fault: None };
        let mut display = Self {
            view: reader.variant(Key::View),
            is_opening: false,
            embed: link.get(Key::Embed).map(|_| reader.variant(Key::Embed)),
            follows_content: reader.place(Key::Height, &["fixed", "auto"]) == 1,
            style: EmbedStyle::default(),
            present: reader.is_on(Key::Present),
            lesson: link.get(Key::Lesson).map(|_| reader.variant(Key::Lesson)),
            hide: reader.is_on(Key::Hide),
            theme: reader.variant(Key::Theme),
            format: reader.variant(Key::Format),
            numbered: reader.is_on(Key::Numbered),
            handout: reader.variant(Key::Sheet),
            slide: link.position(Key::Slide),
        };
        if let Err(fault) = link.language() {
            reader.fault = Some(fault);
        }
        if display.embed.is_some() {
            display.style = reader.or_note(EmbedStyle::read(link), EmbedStyle::default());
        }
        if display.theme == Theme::Auto {
            display.theme = display.style.theme();
        }
        display.present &= display.view.can_be_projected();
        if let Some(stage) = display.lesson {
            display.present = true;
            display.hide = stage.hides_odds(link.given_step());
        }
        let has_the_bet = match display.embed {
            Some(name) => name == FigureName::Opening,
            None => display.view == View::Play && !display.present && !display.hide,
        };
        display.is_opening = has_the_bet && reader.fault.is_none() && link.suits_the_opening();
        (display, reader.fault)
    }

    /// Whether going from one to the other is a step for Back to undo.
    pub fn is_elsewhere_than(&self, other: &Self) -> bool {
        (self.view, self.lesson.is_some()) != (other.view, other.lesson.is_some())
            || self.is_opening != other.is_opening && self.present == other.present
    }

    /// The view on show, or the one that the embedded figure comes from.
    pub fn subject(&self) -> View {
        self.embed.map_or(self.view, FigureName::home)
    }
}

/// Reads on past a fault, and remembers the last.
struct Lenient<'a> {
    link: &'a Link,
    fault: Option<LinkFault>,
}

impl Lenient<'_> {
    fn or_note<T>(&mut self, read: Result<T, LinkFault>, default: T) -> T {
        read.unwrap_or_else(|fault| {
            self.fault = Some(fault);
            default
        })
    }

    fn place(&mut self, key: Key, names: &[&'static str]) -> usize {
        self.or_note(self.link.place_among(key, names), 0)
    }

    fn is_on(&mut self, key: Key) -> bool {
        self.place(key, &["0", "1"]) == 1
    }

    fn variant<T: Copy + VariantArray + Into<&'static str>>(&mut self, key: Key) -> T {
        self.or_note(self.link.variant(key), T::VARIANTS[0])
    }
}

impl Link {
    /// Hands up for player 1, for an even game, and for player 2.
    pub fn votes(&self) -> [String; 3] {
        let mut hands = self.get(Key::Votes).unwrap_or("").split(',');
        [(); 3].map(|()| hands.next().unwrap_or("").into())
    }

    /// A place in a sequence, written from 1 and returned from 0. Nonsense means the start.
    pub(super) fn position(&self, key: Key) -> usize {
        self.get(key).and_then(|text| text.parse::<usize>().ok()).unwrap_or(1).saturating_sub(1)
    }
}
