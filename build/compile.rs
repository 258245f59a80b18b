//! Compiles the English catalogue, so that the page need not carry Fluent's parser and number formats.
//!
//! Each message becomes a struct with a field for each argument, which `say!` builds. So a missing
//! message or argument does not compile, and a message that nothing says is dead code. Its text
//! becomes a list of cases, in the form that `src/words/cases.rs` reads.

#[path = "src/words/cases.rs"]
#[allow(dead_code)]
mod cases;

use cases::{ARGUMENT, NEXT_CASE, THEN};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, fs, path::Path};

const CATALOGUE: &str = "locales/en.ftl";

type Catalogue<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

/// One way in which a message can read.
#[derive(Clone, Default)]
struct Case {
    conditions: String,
    text: String,
}

struct Compiler<'a> {
    catalogue: &'a Catalogue<'a>,
    /// Of the message in hand, and of those that it quotes.
    arguments: Vec<&'a str>,
    quoted: BTreeSet<&'a str>,
}

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let text = fs::read_to_string(CATALOGUE).expect("the catalogue");
    let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        panic!("{CATALOGUE}, line {line}: {}", errors[0].kind)
    });
    let mut catalogue = Catalogue::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, pattern) = (message.id.name, message.value.as_ref().expect("a message has text"));
        assert!(catalogue.insert(id, pattern).is_none(), "{CATALOGUE} has {id} twice");
    }
    let folder = env::var("OUT_DIR").expect("a folder from Cargo");
    let code = declare(&catalogue).expect("room in a string");
    fs::write(Path::new(&folder).join("messages.rs"), code).expect("room for the messages");
}

fn declare<'a>(catalogue: &'a Catalogue<'a>) -> Result<String, std::fmt::Error> {
    let mut compiler = Compiler { catalogue, arguments: Vec::new(), quoted: BTreeSet::new() };
    let mut messages = Vec::new();
    for (id, pattern) in catalogue {
        let cases = compiler
            .pattern(pattern)
            .into_iter()
            .map(|case| format!("{}{THEN}{}", case.conditions, case.text));
        let cases = Vec::from_iter(cases).join(&NEXT_CASE.to_string());
        messages.push((id, std::mem::take(&mut compiler.arguments), cases));
    }
    let mut code = String::new();
    writeln!(code, "#[cfg(test)] pub const ALL: &[(&str, &[&str], &str)] = &[")?;
    for (id, arguments, cases) in &messages {
        writeln!(code, "    ({id:?}, &{arguments:?}, {cases:?}),")?;
    }
    writeln!(code, "];")?;
    for (id, arguments, cases) in &messages {
        let name = id.replace('-', "_");
        let fields: String =
            arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
        let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
        let excuse = if compiler.quoted.contains(*id) { "#[allow(dead_code)]" } else { "" };
        writeln!(code, "{excuse} pub struct {name} {{ {fields} }}")?;
        writeln!(code, "{excuse} impl {name} {{")?;
        writeln!(code, "    pub fn said(self) -> String {{ fill({cases:?}, &[{values}]) }}\n}}")?;
    }
    Ok(code)
}

impl<'a> Compiler<'a> {
    /// Every case of each element, with every case of the others.
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Vec<Case> {
        pattern.elements.iter().fold(vec![Case::default()], |starts, element| {
            let ends = match element {
                PatternElement::TextElement { value } => plain(value),
                PatternElement::Placeable { expression } => self.expression(expression),
            };
            let joined = |start: &Case, end: &Case| Case {
                conditions: start.conditions.clone() + &end.conditions,
                text: start.text.clone() + &end.text,
            };
            starts.iter().flat_map(|start| ends.iter().map(|end| joined(start, end))).collect()
        })
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Vec<Case> {
        match expression {
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let argument = self.argument(id.name);
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let mut cases = Vec::new();
                for variant in others.into_iter().chain(default) {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let condition =
                        if variant.default { String::new() } else { format!("{argument}{key}") };
                    let under = |case: Case| Case {
                        conditions: condition.clone() + &case.conditions,
                        ..case
                    };
                    cases.extend(self.pattern(&variant.value).into_iter().map(under));
                }
                cases
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                plain(&self.argument(id.name))
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.quoted.insert(id.name);
                let quoted = self.catalogue.get(id.name);
                self.pattern(
                    quoted
                        .unwrap_or_else(|| panic!("{CATALOGUE} quotes {}, and lacks it", id.name)),
                )
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                plain(&fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            _ => panic!("{CATALOGUE} may use only arguments, variants, strings and other messages"),
        }
    }

    fn argument(&mut self, name: &'a str) -> String {
        if !self.arguments.contains(&name) {
            self.arguments.push(name);
        }
        let place = self.arguments.iter().take_while(|&&known| known != name).count();
        assert!(place < 10, "a message may have at most ten arguments");
        format!("{ARGUMENT}{place}")
    }
}

fn plain(text: &str) -> Vec<Case> {
    vec![Case { conditions: String::new(), text: text.into() }]
}
