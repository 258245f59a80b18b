//! Finding the words in text that is written without spaces.

use crate::language::LANGUAGES;
use crate::language::vocabulary as known;

/// Chinese has no spaces, so they are put round the words that are known, and round any other
/// character but a face.
pub fn spaced(text: &str) -> String {
    let is_chinese = |letter: char| ('\u{4e00}'..='\u{9fff}').contains(&letter);
    let mut spaced = String::new();
    let mut rest = text;
    while let Some(place) = rest.find(is_chinese) {
        spaced += &rest[..place];
        rest = &rest[place..];
        let lists = known::OF_SHEETS.all();
        let word = lists.filter(|word| rest.starts_with(word)).map(str::len).max();
        let run = rest
            .find(|letter| !LANGUAGES.iter().any(|it| it.has_letter(letter)))
            .unwrap_or(rest.len());
        let length = word.unwrap_or(0).max(run).max(rest.ceil_char_boundary(1));
        spaced += &format!(" {} ", &rest[..length]);
        rest = &rest[length..];
    }
    spaced + rest
}
