//! The changes that controls make to a link.

use super::Display;
use super::{Asking, Format, Group, Handout, Holds, Key, Link, Range, ReadyCoin, Theme, spell};
use crate::language::Language;
use crate::model::names::View;
use penney::page::Setting;
use penney::{Game, Overlaps, Pattern};

/// A value picked with a button or a menu, as opposed to text that is typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    View(View),
    Format(Format),
    Theme(Theme),
    Handout(Handout),
    Hide(bool),
    Numbered(bool),
    Present(bool),
    Slide(usize),
    Step(usize),
    Setting(Setting),
    Games(u64),
    Ask(Asking),
    Within(usize),
    Overlaps(Overlaps),
    /// A streak of this face, or of any.
    StreakOf(Option<char>),
    Range(Range),
}

impl Link {
    pub fn choosing(self, choice: &Choice) -> Self {
        let flag = |on: bool| String::from(if on { "1" } else { "" });
        let (key, text) = match *choice {
            Choice::View(view) => return self.in_view(view).at_first_slide(),
            Choice::Format(format) => (Key::Format, unless_default(format)),
            Choice::Theme(theme) => (Key::Theme, unless_default(theme)),
            Choice::Handout(handout) => (Key::Sheet, unless_default(handout)),
            Choice::Hide(on) => (Key::Hide, flag(on)),
            Choice::Numbered(on) => (Key::Numbered, flag(on)),
            Choice::Present(false) if self.get(Key::Lesson).is_some() => {
                return self.without(&[Key::Present, Key::Lesson, Key::Step]);
            }
            Choice::Present(on) => return self.with(Key::Present, &flag(on)).at_first_slide(),
            Choice::Slide(place) => (Key::Slide, (place + 1).to_string()),
            Choice::Step(place) => (Key::Step, (place + 1).to_string()),
            Choice::Setting(ref setting) => (Key::of(setting), setting.to_string()),
            Choice::Games(games) => (Key::Games, games.to_string()),
            Choice::Ask(asking) => return self.asked(asking),
            Choice::Within(tosses) => return self.typing(Key::Within, &tosses.to_string()),
            Choice::Overlaps(Overlaps::Counted) => (Key::Overlap, String::new()),
            Choice::Overlaps(Overlaps::Skipped) => (Key::Overlap, "no".into()),
            Choice::StreakOf(face) => (Key::Of, face.map(String::from).unwrap_or_default()),
            Choice::Range(Range::UpTo(largest)) => (Key::Range, largest.to_string()),
            Choice::Range(Range::Birthdays) => (Key::Range, Range::BIRTHDAYS.into()),
        };
        self.with(key, &text)
    }

    /// A link with no `slide` must keep to slide 1, which need not be the first to be shown.
    fn at_first_slide(self) -> Self {
        let (Display { view, present, .. }, _) = Display::read(&self);
        let first = view.running_order(self.is_a_wait())[0];
        match view.slides().iter().position(|&name| name == first) {
            Some(place @ 1..) if present && self.get(Key::Slide).is_none() => {
                self.choosing(&Choice::Slide(place))
            }
            _ => self,
        }
    }

    /// There are several ways to set the coin, and the one that is being typed takes over.
    pub fn typing(self, key: Key, text: &str) -> Self {
        let text = &if key.holds() == Holds::Prose { text.into() } else { self.narrowed(text) };
        match key {
            Key::P => self.without(&[Key::Weights, Key::Cycle]),
            Key::Weights => self.without(&[Key::P, Key::Cycle]),
            Key::Next => self.without(&[Key::Cycle]),
            Key::Cycle => self.without(&[Key::P, Key::Weights, Key::Next]),
            Key::Within | Key::Sure | Key::Turns => self.with_question_named(),
            _ => self,
        }
        .with(key, text)
    }

    pub fn in_view(self, view: View) -> Self {
        self.without(&[Key::Slide, Key::Lesson, Key::Embed, Key::Height])
            .with(Key::View, &unless_default(view))
    }

    /// The same display, showing the game of another link.
    pub fn playing(self, other: &Self) -> Self {
        let about_the_game = [Key::Seeded, Key::Tosses, Key::Played, Key::Step, Key::Games];
        let mut link = self
            .without(&Key::of_the_game())
            .without(&Group::Settings.keys())
            .without(&Group::Question.keys())
            .without(&about_the_game);
        for (name, text) in &other.0 {
            link.put(name, text);
        }
        link
    }

    /// The game alone, on a scoreboard that is a plain tally.
    pub fn for_pupils(game: &Game, language: &Language) -> Self {
        let link = Self::of(game).in_view(View::Scoreboard).with(Key::Hide, "1");
        link.with(Key::Lang, language.code)
    }

    /// The same game with its patterns written out, so that it opens with the odds in view.
    pub fn spelt_out(self) -> Self {
        let (patterns, reply) = (self.patterns(), self.wants_reply());
        self.between(&patterns, reply)
    }

    /// Writes each pattern cleanly if it can be read, and otherwise as it was typed.
    pub fn between(self, typed: &[String], reply: bool) -> Self {
        let set = self.named_rules().unwrap_or_default().set();
        let faces_if_unsaid = self.faces(set);
        let was_example = self.given_patterns().is_none();
        let typed: Vec<_> = typed.iter().map(|text| text.replace(',', " ")).collect();
        let mut link = self.without(&[Key::Pick]).with(Key::Patterns, &typed.join(","));
        link.set(Key::Reply, if reply { "best" } else { "" });
        if was_example && set.any_faces && faces_if_unsaid.len() > 2 {
            link.set(Key::Faces, &faces_if_unsaid.iter().collect::<String>());
        }
        let faces = link.faces(set);
        // With two dice, 12 is cleaner than the C that stands for it.
        let is_kept = ReadyCoin::with_faces(&faces) == ReadyCoin::TwoDice;
        let cleaned = |text: String| spell(&text, &faces).filter(|_| !is_kept).unwrap_or(text);
        let clean = typed.into_iter().map(cleaned).collect::<Vec<_>>();
        link.with(Key::Patterns, &clean.join(",")).without(&[Key::Step])
    }
}

/// A value's name, or nothing if the link need not say it.
fn unless_default<T: Default + PartialEq + Into<&'static str>>(value: T) -> String {
    if value == T::default() { String::new() } else { value.into().into() }
}

fn is_allowed(game: &Game, text: &str) -> bool {
    game.coin().try_pattern(text).and_then(|pattern| game.try_between(vec![pattern])).is_ok()
}

/// A pattern with one toss turned to its next face. Where faces may not repeat, two change places.
pub fn turned(game: &Game, pattern: &Pattern, place: usize) -> String {
    let (coin, mut tosses) = (game.coin(), pattern.to_vec());
    tosses[place] = (pattern[place] + 1) % coin.faces().len() as u8;
    if !is_allowed(game, &coin.spell(&tosses)) {
        let next = (pattern[place] + 1) % pattern.len() as u8;
        tosses = pattern.to_vec();
        tosses.swap(place, pattern.iter().position(|&face| face == next).unwrap_or(place));
    }
    coin.spell(&tosses)
}

/// Player 1's pattern cut or padded to this length, if the rules allow one.
pub fn resized(game: &Game, length: usize) -> Option<String> {
    let (coin, start) = (game.coin(), &game.pattern(0)[..length.min(game.pattern(0).len())]);
    let longer = (0..coin.faces().len() as u8)
        .map(|face| coin.spell(&[start, &vec![face; length - start.len()]].concat()));
    let any = || Some(coin.spell(game.all_patterns(length, 64)?.first()?));
    longer.chain(std::iter::once_with(any).flatten()).find(|text| is_allowed(game, text))
}
