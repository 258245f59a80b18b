//! Patterns and tosses as people write them.

use super::{Cause, ReadyCoin};
use crate::language::vocabulary::{self, Words};
use penney::page::{Face, Fault};
use penney::{Pattern, limits};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

/// Text with a letter in it that is none of the faces.
#[derive(Clone, Debug, PartialEq)]
pub struct Misspelling {
    pub text: String,
    pub letter: char,
    pub faces: Vec<char>,
}

const WORDS: [(&Words, Option<char>); 6] = [
    (&vocabulary::TYPED_HEADS, Some('H')),
    (&vocabulary::TYPED_TAILS, Some('T')),
    (&vocabulary::TYPED_RED, Some('R')),
    (&vocabulary::TYPED_BLACK, Some('B')),
    (&vocabulary::TYPED_GREEN, Some('G')),
    (&vocabulary::TYPED_JOINTS, None),
];

/// What may stand between tosses. In a pattern the signs mean more.
const PADDING: &str = "-‐‑–—_,;.:/>→&\"'‘’“”„«»，、；：。\u{200b}\u{2060}\u{feff}";
const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

struct Speller<'a> {
    faces: &'a [char],
    words: Rc<[Word]>,
}

/// A word, and the face that it names. One that names none is padding.
type Word = (&'static str, Option<Face>);

thread_local! {
    /// A class's sheet asks for the words of the same faces at every cell.
    static LAST_WORDS: RefCell<(Vec<char>, Rc<[Word]>)> = RefCell::default();
}

impl<'a> Speller<'a> {
    fn new(faces: &'a [char]) -> Self {
        let mut speller = Self { faces, words: Rc::default() };
        speller.words = LAST_WORDS.with_borrow_mut(|(last_faces, words)| {
            if last_faces != faces {
                (*last_faces, *words) = (faces.into(), speller.all_words().into());
            }
            words.clone()
        });
        speller
    }

    fn all_words(&self) -> Vec<Word> {
        let mut all = Vec::new();
        for (words, means) in WORDS {
            let face = means.and_then(|letter| self.face(letter));
            if means.is_some() && face.is_none() {
                continue;
            }
            // With the alphabet for faces, RED is three tosses and not one.
            let is_tosses = |word: &str| word.chars().all(|it| self.face(it).is_some());
            all.extend(words.all().filter(|word| !is_tosses(word)).map(|word| (word, face)));
        }
        // Longer words first, so that "heads" is not read as "head" and a stray letter.
        all.sort_by_key(|(word, _)| Reverse(word.len()));
        if ReadyCoin::with_faces(self.faces) == ReadyCoin::TwoDice {
            all.extend([("10", Some(8)), ("11", Some(9)), ("12", Some(10))]);
        }
        all
    }

    fn face(&self, letter: char) -> Option<Face> {
        let is_alike = |face: &char| face.to_lowercase().eq(letter.to_lowercase());
        let exact = self.faces.iter().position(|&face| face == letter);
        exact.or_else(|| self.faces.iter().position(is_alike)).map(|face| face as Face)
    }

    /// The face or the padding that the text begins with, and the rest of the text.
    fn first_of<'t>(&self, text: &'t str) -> Option<(Option<Face>, &'t str)> {
        let after = |word: &str| {
            let rest = text.get(word.len()..)?;
            let mut letters = text.chars().flat_map(char::to_lowercase);
            word.chars().all(|letter| letters.next() == Some(letter)).then_some(rest)
        };
        let first = text.bytes().next()?.to_ascii_lowercase();
        let likely = self.words.iter().filter(|(word, _)| word.as_bytes()[0] == first);
        for &(word, face) in likely {
            // "Y" joins two tosses in Spanish, but among letters it is a slip.
            let is_slip = |rest: &str| word.len() == 1 && !rest.starts_with(' ');
            if let Some(rest) = after(word).filter(|rest| !is_slip(rest)) {
                return Some((face, rest));
            }
        }
        let letter = text.chars().next()?;
        let face = self.face(letter);
        let is_padding = letter.is_whitespace() || PADDING.contains(letter);
        (face.is_some() || is_padding).then_some((face, &text[letter.len_utf8()..]))
    }
}

/// Reads `HTH`, `h-t-h`, `heads tails heads`, `Tails, Tails, and Heads` or `[0, 0, 1]`.
pub fn tosses(text: &str, faces: &[char]) -> Result<Vec<Face>, Misspelling> {
    let speller = Speller::new(faces);
    let (mut read, mut rest) = (Vec::new(), text);
    while let Some(letter) = rest.chars().next() {
        let (face, after) = match speller.first_of(rest) {
            Some(found) => found,
            None if letter == '|' || OPENING.contains(&letter) || CLOSING.contains(&letter) => {
                (None, &rest[1..])
            }
            None => {
                return Err(Misspelling { text: text.trim().into(), letter, faces: faces.into() });
            }
        };
        read.extend(face);
        rest = after;
    }
    Ok(read)
}

/// A plain run in any of those ways, or else anything in the solver's grammar.
pub fn pattern(text: &str, faces: &[char]) -> Result<Pattern, Cause> {
    if let Some(run) = plain_run(text, faces) {
        return Ok(Pattern::run(run));
    }
    let speller = Speller::new(faces);
    Pattern::read(text, faces, |rest| speller.first_of(rest)).map_err(|fault| match fault {
        Fault::NotAFace { letter, faces, .. } => {
            Misspelling { text: text.trim().into(), letter, faces }.into()
        }
        _ => fault.into(),
    })
}

/// The text written cleanly, if it is a run of tosses with no sign that means more.
pub fn spell(text: &str, faces: &[char]) -> Option<String> {
    Some(plain_run(text, faces)?.iter().map(|&face| faces[face as usize]).collect())
}

fn plain_run(text: &str, faces: &[char]) -> Option<Vec<Face>> {
    let run = tosses(text, faces).ok().filter(|run| !run.is_empty())?;
    let is_sign = |sign| text.contains(sign) && !faces.contains(&sign);
    let is_call = |name| text.to_ascii_lowercase().replace(' ', "").contains(name);
    let means_more = is_sign('|') && !bars_only_separate(text, &run, faces)
        || is_sign('{') && has_repeat(text)
        || is_sign('(') && ["same(", "rising(", "falling(", "each("].into_iter().any(is_call)
        || depths(text, faces).any(|depth| depth > limits::NESTING as isize);
    (!means_more).then_some(run)
}

/// `H|T|H` is a run, and `1|2` on a die is a choice.
fn bars_only_separate(text: &str, run: &[Face], faces: &[char]) -> bool {
    let is_bracketed =
        text.chars().zip(depths(text, faces)).any(|(letter, depth)| letter == '|' && depth > 0);
    let parts =
        text.split('|').filter(|part| !tosses(part, faces).is_ok_and(|run| run.is_empty())).count();
    let named = run.iter().fold(0u64, |named, face| named | 1 << (face % 64)).count_ones() as usize;
    let is_edged = text.trim().starts_with('|');
    !is_bracketed
        && (parts == 1 && is_edged
            || parts == run.len() && (named < run.len() || named == faces.len()))
}

/// `1{5}` has one. `{1}{5}` and `{1 2}` only use braces as brackets.
fn has_repeat(text: &str) -> bool {
    let is_number = |inside: &str| inside.trim().parse::<u128>().is_ok();
    let mut braced = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    !text.trim_start().starts_with('{') && braced.any(is_number)
}

/// How many brackets are open after each character.
fn depths(text: &str, faces: &[char]) -> impl Iterator<Item = isize> {
    text.chars().scan(0, |depth, letter| {
        if !faces.contains(&letter) {
            *depth +=
                isize::from(OPENING.contains(&letter)) - isize::from(CLOSING.contains(&letter));
        }
        Some(*depth)
    })
}

/// The first of the usual pairs of faces, or the rules' own, that reads the most of these patterns.
/// If none reads any, it is the pair that has most of their letters.
pub fn guess_faces(patterns: &[&str], own: &'static str) -> &'static str {
    let letters =
        || patterns.iter().flat_map(|text| text.chars()).filter(|letter| letter.is_alphanumeric());
    let fit = |pair: &&str| {
        let faces: Vec<_> = pair.chars().collect();
        let whole = patterns
            .iter()
            .filter(|text| text.trim().is_empty() || pattern(text, &faces).is_ok())
            .count();
        let known = letters().filter(|letter| faces.contains(&letter.to_ascii_uppercase())).count();
        (whole, whole == 0 && 2 * known >= letters().count())
    };
    [own, "01", "RB", "HT"].into_iter().max_by_key(fit).unwrap_or(own)
}
