//! Turns the English catalogue into a struct for each message, with a field for each argument.
//!
//! `say!` builds that struct. So a missing message or argument does not compile, and a message that
//! nothing says is dead code.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, fs, path::Path};

const CATALOGUE: &str = "locales/en.ftl";

/// What a message's own text refers to.
#[derive(Default)]
struct References<'a> {
    arguments: BTreeSet<&'a str>,
    messages: BTreeSet<&'a str>,
}

type Catalogue<'a> = BTreeMap<&'a str, References<'a>>;

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let text = fs::read_to_string(CATALOGUE).expect("the catalogue");
    let catalogue = read(&text);
    let mut code = String::new();
    for &id in catalogue.keys() {
        let is_quoted = catalogue.values().any(|other| other.messages.contains(id));
        declare(&mut code, id, &arguments(&catalogue, id), is_quoted).expect("room in a string");
    }
    let folder = env::var("OUT_DIR").expect("a folder from Cargo");
    fs::write(Path::new(&folder).join("messages.rs"), code).expect("room for the messages");
}

fn read(text: &str) -> Catalogue<'_> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        panic!("{CATALOGUE}, line {line}: {}", errors[0].kind)
    });
    let mut catalogue = Catalogue::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut references = References::default();
        message.value.iter().for_each(|pattern| references.add_pattern(pattern));
        let id = message.id.name;
        assert!(catalogue.insert(id, references).is_none(), "{CATALOGUE} has {id} twice");
    }
    catalogue
}

/// A message's own arguments, and those of the messages that it quotes.
fn arguments<'a>(catalogue: &Catalogue<'a>, id: &str) -> BTreeSet<&'a str> {
    let own = catalogue.get(id).unwrap_or_else(|| panic!("{CATALOGUE} quotes {id}, and lacks it"));
    let quoted = own.messages.iter().flat_map(|quoted| arguments(catalogue, quoted));
    own.arguments.iter().copied().chain(quoted).collect()
}

fn declare(
    code: &mut String,
    id: &str,
    arguments: &BTreeSet<&str>,
    is_quoted: bool,
) -> std::fmt::Result {
    let name = id.replace('-', "_");
    let fields: String = arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
    let pairs: String = arguments.iter().map(|name| format!("({name:?}, self.{name}),")).collect();
    let excuse = if is_quoted { "#[allow(dead_code)]" } else { "" };
    writeln!(code, "{excuse} pub struct {name} {{ {fields} }}")?;
    writeln!(code, "{excuse} impl {name} {{")?;
    writeln!(code, "    pub fn said(self) -> String {{ fill({id:?}, &[{pairs}]) }}\n}}")
}

impl<'a> References<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => panic!("{CATALOGUE} may not use terms or functions, which are not checked"),
        }
    }
}
