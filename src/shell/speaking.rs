//! Taking up a language, with the browser's own knowledge of its customs.

use crate::browser::{self, intl};
use crate::language::{Counting, Customs, English, Joint, Language, Voice};
use crate::words::say;
use wasm_bindgen::JsValue;

/// The first of the reader's languages that the page speaks.
pub fn preferred() -> &'static Language {
    let spoken = intl::preferred_tags().iter().find_map(|tag| Language::tagged(tag));
    spoken.unwrap_or(Language::english())
}

pub fn speak(language: &'static Language) {
    let customs: Box<dyn Customs> = match language == Language::english() {
        true => Box::new(English),
        false => Box::new(FromBrowser::new(language.code)),
    };
    Voice::new(language, customs).take_up();
    browser::element("html").map(|root| root.set_attribute("lang", language.code));
    // Once the page has stopped, it can say nothing more.
    for (selector, text) in [
        ("#broken h1", say!(broken_title)),
        ("#broken p", say!(broken_note)),
        ("#broken a", say!(start_again)),
        ("#broken a + a", say!(broken_results)),
    ] {
        browser::element(selector).inspect(|element| element.set_text_content(Some(&text)));
    }
}

struct FromBrowser {
    locale: intl::Locale,
    decimal_mark: char,
    percent_sign: String,
}

impl FromBrowser {
    fn new(code: &str) -> Self {
        let locale = intl::Locale::new(code);
        Self { decimal_mark: locale.decimal_mark(), percent_sign: locale.percent_sign(), locale }
    }
}

impl Counting for FromBrowser {
    fn plural(&self, count: u64) -> String {
        self.locale.plural(count as f64)
    }

    fn grouped(&self, digits: &str) -> String {
        self.locale.grouped(digits)
    }
}

impl Customs for FromBrowser {
    fn decimal_mark(&self) -> char {
        self.decimal_mark
    }

    fn percent_sign(&self) -> &str {
        &self.percent_sign
    }

    fn list(&self, items: &[String], joint: Joint) -> String {
        self.locale.list(&items.iter().map(JsValue::from).collect(), joint == Joint::Or)
    }
}
