//! The languages in `locales/`, and the one that is in use.

mod cases;
mod customs;
mod letters;
pub mod vocabulary;

pub use cases::{Argument, Counting};
pub use customs::{Customs, English, Joint};
pub use letters::Letters;

use cases::{NEXT_MESSAGE, PPMD_MEMORY, PPMD_ORDER};
use ppmd_rust::Ppmd7Decoder;
use std::cell::RefCell;
use std::fmt;
use std::io::read_to_string;
use std::rc::Rc;

pub struct Language {
    /// As in `lang=de`.
    pub code: &'static str,
    /// In its own words.
    pub name: &'static str,
    /// What it writes for H and T, and for R, B and G.
    coin: [char; 2],
    colours: [char; 3],
    text: Text,
}

enum Text {
    Plain(&'static str),
    Packed(&'static [u8]),
}

/// English comes first.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// From a tag such as `de` or `zh-CN`.
    pub fn tagged(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    fn messages(&self) -> Vec<String> {
        let split = |text: &str| text.split(NEXT_MESSAGE).map(String::from).collect();
        match self.text {
            Text::Plain(text) => split(text),
            Text::Packed(bytes) => {
                let decoder = Ppmd7Decoder::new(bytes, PPMD_ORDER, PPMD_MEMORY).ok();
                let text = decoder.and_then(|decoder| read_to_string(decoder).ok());
                split(&text.expect("the build packed it"))
            }
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code)
    }
}

/// A language that is ready to be spoken.
pub struct Voice {
    pub language: &'static Language,
    pub customs: Box<dyn Customs>,
    messages: Vec<String>,
}

thread_local! {
    static VOICE: RefCell<Option<Rc<Voice>>> = const { RefCell::new(None) };
}

impl Voice {
    pub fn new(language: &'static Language, customs: Box<dyn Customs>) -> Self {
        Self { language, customs, messages: language.messages() }
    }

    /// English, until another is taken up.
    pub fn current() -> Rc<Self> {
        let english = || Rc::new(Self::new(Language::english(), Box::new(English)));
        VOICE.with_borrow_mut(|voice| voice.get_or_insert_with(english).clone())
    }

    pub fn take_up(self) {
        VOICE.set(Some(Rc::new(self)));
    }

    pub fn say(&self, message: usize, arguments: &[Argument]) -> String {
        cases::fill(&self.messages[message], arguments, &*self.customs)
    }
}
