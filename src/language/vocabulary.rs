//! The words that are understood, in all the languages at once. `locales/en.ftl` says what each list is for.

pub struct Words(&'static str);

impl Words {
    /// In lower case.
    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ')
    }

    pub fn has(&self, word: &str) -> bool {
        !word.is_empty() && self.0.contains(word) && self.all().any(|known| known == word)
    }
}

include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));
