//! The keys that give an embed the look of its blog.

use super::reading::list;
use super::{Cause, Key, Link, LinkFault, Theme};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Background {
    #[default]
    Paper,
    Transparent,
    Painted(Rgb),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EmbedStyle {
    pub background: Background,
    /// Of players 1 and 2.
    pub colours: [Option<Rgb>; 2],
    pub is_serif: bool,
    pub hides_caption: bool,
}

impl EmbedStyle {
    pub(super) fn read(link: &Link) -> Result<Self, LinkFault> {
        let background = match link.get(Key::Background) {
            None => Background::Paper,
            Some(text) if text.eq_ignore_ascii_case("transparent") => Background::Transparent,
            Some(text) => Background::Painted(colour(Key::Background, text)?),
        };
        let mut colours = [None; 2];
        let text = link.get(Key::Colours).unwrap_or("");
        for (player, part) in list(text).into_iter().enumerate() {
            *colours.get_mut(player).ok_or(not_a_colour(Key::Colours, text))? =
                Some(colour(Key::Colours, part)?);
        }
        Ok(Self {
            background,
            colours,
            is_serif: link.place_among(Key::Font, &["sans", "serif"])? == 1,
            hides_caption: link.place_among(Key::Caption, &["1", "0"])? == 1,
        })
    }

    /// A blog's background stays as it is when the reader's system turns dark, and so must the ink.
    pub fn theme(self) -> Theme {
        let brightness =
            |[red, green, blue]: Rgb| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        match self.background {
            Background::Paper => Theme::Auto,
            Background::Painted(colour) if brightness(colour) < 1200 => Theme::Dark,
            _ => Theme::Light,
        }
    }
}

fn not_a_colour(key: Key, text: &str) -> LinkFault {
    key.fault(Cause::NotAColour { text: text.into() })
}

/// Three or six hex digits, as in CSS.
fn colour(key: Key, text: &str) -> Result<Rgb, LinkFault> {
    let digits =
        text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[red, green, blue]) => Ok([red, green, blue].map(|digit| 17 * digit)),
        Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| 16 * six[at] + six[at + 1])),
        _ => Err(not_a_colour(key, text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_as_people_paste_them() {
        let read = |query| EmbedStyle::read(&Link::parse(query));
        let style = read("background=%23123&colours=%23FF8000,+00a").unwrap();
        assert_eq!(
            (style.background, style.theme()),
            (Background::Painted([17, 34, 51]), Theme::Dark)
        );
        assert_eq!(style.colours, [Some([255, 128, 0]), Some([0, 0, 170])]);
        for query in
            ["background=red", "background=12345", "background=fff;x:y", "colours=111,222,333"]
        {
            assert!(read(query).is_err(), "{query}");
        }
    }
}
