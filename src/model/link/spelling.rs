//! Patterns and tosses as people write them.

use penney::page::Face;

/// Text with a letter in it that is none of the faces.
#[derive(Clone, Debug, PartialEq)]
pub struct Misspelling {
    pub text: String,
    pub letter: char,
    pub faces: Vec<char>,
}

/// Longer words first, so that "heads" is not read as "head" and a stray letter.
const WORDS: [(&str, Option<char>); 11] = [
    ("heads", Some('H')),
    ("tails", Some('T')),
    ("head", Some('H')),
    ("tail", Some('T')),
    ("reds", Some('R')),
    ("blacks", Some('B')),
    ("red", Some('R')),
    ("black", Some('B')),
    ("green", Some('G')),
    ("then", None),
    ("and", None),
];

/// Reads `HTH`, `h-t-h`, `heads tails heads`, `Tails, Tails, and Heads` or `[0, 0, 1]`.
pub fn tosses(text: &str, faces: &[char]) -> Result<Vec<Face>, Misspelling> {
    let face = |letter: char| {
        let exact = faces.iter().position(|&face| face == letter);
        exact
            .or_else(|| faces.iter().position(|face| face.to_lowercase().eq(letter.to_lowercase())))
    };
    // With the alphabet for faces, RED is three tosses and not one.
    let words: Vec<_> = WORDS
        .iter()
        .filter(|(word, means)| {
            !word.chars().all(|letter| face(letter).is_some())
                && means.is_none_or(|m| face(m).is_some())
        })
        .collect();
    let (mut read, mut rest) = (Vec::new(), text);
    while let Some(letter) = rest.chars().next() {
        let begins = |word: &str| {
            rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        if let Some((word, means)) = words.iter().find(|(word, _)| begins(word)) {
            read.extend(means.and_then(face).map(|face| face as Face));
            rest = &rest[word.len()..];
            continue;
        }
        match face(letter) {
            Some(face) => read.push(face as Face),
            None if letter.is_whitespace()
                || "-‐‑–—_,;.:/|>→&[](){}\"'‘’“”\u{200b}\u{feff}".contains(letter) =>
                {}
            None => {
                return Err(Misspelling { text: text.trim().into(), letter, faces: faces.into() });
            }
        }
        rest = &rest[letter.len_utf8()..];
    }
    Ok(read)
}

/// The same, written cleanly.
pub fn spell(text: &str, faces: &[char]) -> Result<String, Misspelling> {
    Ok(tosses(text, faces)?.iter().map(|&face| faces[face as usize]).collect())
}

/// The first of the usual pairs of faces, or the rules' own, that reads the most of these patterns.
pub fn guess_faces(patterns: &[&str], own: &'static str) -> &'static str {
    let fit = |faces: &&str| {
        let faces: Vec<_> = faces.chars().collect();
        let whole = patterns.iter().filter(|text| tosses(text, &faces).is_ok()).count();
        let letters = patterns
            .iter()
            .flat_map(|text| text.chars())
            .filter(|c| faces.contains(&c.to_ascii_uppercase()));
        if whole > 0 { (whole, 0) } else { (0, letters.count()) }
    };
    [own, "01", "RB", "HT"].into_iter().max_by_key(fit).unwrap_or(own)
}
