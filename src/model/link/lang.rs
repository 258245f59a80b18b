//! The language of a link, and text that was typed in it.

use super::fault::Blame;
use super::{Holds, Key, Link, LinkFault};
use crate::language::{LANGUAGES, Language, Letters};
use penney::page::Fault;
use strum::VariantArray;

impl Link {
    pub(super) fn language(&self) -> Result<Option<&'static Language>, LinkFault> {
        let unknown = |tag: &str| Fault::NotAChoice {
            key: Key::Lang.name(),
            text: tag.into(),
            choices: LANGUAGES.iter().map(|language| language.code.into()).collect(),
        };
        let read = |tag| Language::tagged(tag).ok_or_else(|| unknown(tag));
        self.get(Key::Lang).map(read).transpose().blame(Key::Lang)
    }

    /// An embed that names no language is in a post that was written round an English one.
    pub fn language_for(&self, preferred: &'static Language) -> &'static Language {
        let usual = if self.get(Key::Embed).is_some() { Language::english() } else { preferred };
        self.language().ok().flatten().unwrap_or(usual)
    }

    /// The language's letters for whichever faces this link's patterns may turn out to have.
    pub fn letters(&self, language: &Language) -> Letters {
        let set = self.named_rules().unwrap_or_default().set();
        let colours = || language.letters_for(&['R', 'B', 'G']);
        match (self.get(Key::Faces).filter(|_| set.any_faces), set.faces) {
            (Some(_), _) => language.letters_for(&self.faces(set)),
            (None, "HT") => language.letters_for(&['H', 'T']).and(colours()),
            (None, "RB") => colours(),
            (None, _) => Letters::default(),
        }
    }

    /// With H and T in place of the language's own letters, so that it opens in any other.
    pub fn read_in(mut self, language: &Language) -> Self {
        let letters = self.letters(language);
        for &key in Key::VARIANTS.iter().filter(|key| key.holds() == Holds::Faces) {
            if let Some(text) = self.raw(key).map(|text| letters.read(text)) {
                self.set(key, &text);
            }
        }
        self
    }

    /// Without the full-width signs and digits of a Chinese keyboard, unless they are faces.
    pub fn narrowed(&self, text: &str) -> String {
        let faces = self.get(Key::Faces).unwrap_or("");
        text.chars()
            .map(|letter| if faces.contains(letter) { letter } else { narrow(letter) })
            .collect()
    }
}

pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}
