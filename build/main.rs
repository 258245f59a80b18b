//! Compiles the catalogues in `locales/`, so that the page need not carry Fluent's parser.
//!
//! Each English message becomes a struct with a field for each argument, which `say!` builds. So a
//! missing message or argument does not compile, and a message that nothing says is dead code. A
//! translation that lacks a message or an argument stops the build too.

#[path = "../src/language/cases.rs"]
#[allow(dead_code)]
mod cases;
mod compile;

use cases::{NEXT_MESSAGE, PPMD_MEMORY, PPMD_ORDER};
use compile::{Catalogue, Message};
use ppmd_rust::Ppmd7Encoder;
use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::Write as _;
use std::{env, fs, path::PathBuf};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Messages that are lists of words to be understood, and are never said.
const VOCABULARY: [&str; 2] = ["typed-", "sheet-"];
/// Messages that are needed of a language that is not in use, or before the wasm has started.
const NOT_SAID: [&str; 4] = ["language-name", "letters-coin", "letters-colours", "needs-a-browser"];

fn main() -> Outcome {
    println!("cargo::rerun-if-changed=locales");
    let mut files = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        if let Some(code) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
            files.push((code.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    files.sort_by_key(|(code, _)| (code != "en", code.clone()));
    let catalogues = Vec::from_iter(files.iter().map(|(code, text)| Catalogue::parse(code, text)));
    let english = &catalogues[0];
    let (listed, mut said): (Vec<&str>, Vec<&str>) =
        english.ids.iter().partition(|id| VOCABULARY.iter().any(|start| id.starts_with(start)));
    said.retain(|id| !NOT_SAID.contains(id));
    let messages = Vec::from_iter(said.iter().map(|&id| (id, english.compile(id, &[]))));

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("messages.rs"), structs(&messages)?)?;
    fs::write(folder.join("vocabulary.rs"), vocabulary(&catalogues, &listed)?)?;
    let languages = catalogues.iter().map(|catalogue| language(catalogue, english, &messages));
    let languages = languages.collect::<Outcome<Vec<_>>>()?;
    Ok(fs::write(folder.join("languages.rs"), format!("&[{}]", languages.join(",\n")))?)
}

fn structs(messages: &[(&str, Message)]) -> Outcome<String> {
    let quoted = BTreeSet::from_iter(messages.iter().flat_map(|(_, message)| &message.quoted));
    let all =
        Vec::from_iter(messages.iter().map(|(id, it)| format!("({id:?}, &{:?})", it.arguments)));
    let mut code =
        format!("#[cfg(test)] pub const ALL: &[(&str, &[&str])] = &[{}];\n", all.join(","));
    for (place, (id, Message { arguments, .. })) in messages.iter().enumerate() {
        let name = id.replace('-', "_");
        let fields: String =
            arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
        let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
        let excuse = if quoted.contains(id) { "#[allow(dead_code)]" } else { "" };
        let call = match arguments.len() {
            0 => format!("said({place})"),
            _ => format!("filled({place}, [{values}])"),
        };
        writeln!(code, "{excuse} pub struct {name} {{ {fields} }}")?;
        writeln!(code, "{excuse} impl {name} {{ pub fn said(self) -> String {{ {call} }} }}")?;
    }
    Ok(code)
}

/// Each list with the words of every language, between spaces.
fn vocabulary(catalogues: &[Catalogue], ids: &[&str]) -> Outcome<String> {
    let name = |id: &&str| id.replace('-', "_").to_uppercase();
    let mut code = String::new();
    for id in ids {
        let words = Vec::from_iter(catalogues.iter().map(|catalogue| catalogue.text(id))).join(" ");
        writeln!(code, "pub static {}: Words = Words({words:?});", name(id))?;
    }
    let of_sheets = ids.iter().filter(|id| id.starts_with("sheet-")).map(name);
    writeln!(
        code,
        "pub static OF_SHEETS: &[&Words] = &[&{}];",
        Vec::from_iter(of_sheets).join(", &")
    )?;
    Ok(code)
}

/// A `Language`, as Rust.
fn language<'a>(
    catalogue: &'a Catalogue,
    english: &Catalogue,
    messages: &[(&str, Message<'a>)],
) -> Outcome<String> {
    let Catalogue { code, file, .. } = catalogue;
    let (mut texts, mut used) = (Vec::new(), BTreeSet::from_iter(english.ids.iter().copied()));
    for (id, original) in messages {
        let message = catalogue.compile(id, &original.arguments);
        if let Some(name) = message.arguments.get(original.arguments.len()) {
            Err(format!("{file}: {id} is never given ${name}"))?;
        }
        if let Some(name) = original.printed.difference(&message.printed).next() {
            Err(format!("{file}: {id} leaves out ${name}"))?;
        }
        used.extend(message.quoted);
        texts.push(message.cases);
    }
    if let Some(id) = catalogue.ids.iter().find(|id| !used.contains(*id)) {
        Err(format!("{file}: nothing says {id}"))?;
    }
    let text = texts.join(&NEXT_MESSAGE.to_string());
    let text = match *code {
        "en" => format!("Text::Plain({text:?})"),
        _ => format!("Text::Packed(&{:?})", packed(&text)?),
    };
    let name = catalogue.text("language-name");
    let [coin, colours] =
        ["letters-coin", "letters-colours"].map(|id| Vec::from_iter(catalogue.text(id).chars()));
    Ok(format!(
        "Language {{ code: {code:?}, name: {name:?}, coin: {coin:?}, colours: {colours:?}, text: {text} }}"
    ))
}

/// PPMd packs prose a fifth tighter than xz, and only the language in use is ever unpacked.
fn packed(text: &str) -> Outcome<Vec<u8>> {
    let mut encoder = Ppmd7Encoder::new(Vec::new(), PPMD_ORDER, PPMD_MEMORY)?;
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish(true)?)
}
