//! One Fluent file, and its messages as the cases that `src/language/cases.rs` reads.

use crate::cases::{ARGUMENT, NEXT_CASE, THEN};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};

pub struct Catalogue<'a> {
    pub code: &'a str,
    pub file: String,
    /// In the order of the file, in which like messages stand together and so pack better.
    pub ids: Vec<&'a str>,
    messages: BTreeMap<&'a str, Pattern<&'a str>>,
}

#[derive(Default)]
pub struct Message<'a> {
    pub cases: String,
    /// Its own, and those of the messages that it quotes.
    pub arguments: Vec<&'a str>,
    /// The arguments that do more than choose a variant.
    pub printed: BTreeSet<&'a str>,
    pub quoted: BTreeSet<&'a str>,
}

impl<'a> Catalogue<'a> {
    pub fn parse(code: &'a str, text: &'a str) -> Self {
        let file = format!("locales/{code}.ftl");
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            panic!("{file}, line {line}: {}", errors[0].kind)
        });
        let (mut ids, mut messages) = (Vec::new(), BTreeMap::new());
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, pattern) = (message.id.name, message.value.expect("a message has text"));
            assert!(messages.insert(id, pattern).is_none(), "{file} has {id} twice");
            ids.push(id);
        }
        Self { code, file, ids, messages }
    }

    /// The `known` arguments keep their places.
    pub fn compile(&'a self, id: &str, known: &[&'a str]) -> Message<'a> {
        let pattern = self.messages.get(id).unwrap_or_else(|| panic!("{} lacks {id}", self.file));
        let message = Message { arguments: known.into(), ..Message::default() };
        let mut compiler = Compiler { catalogue: self, message };
        let written = |case: Case| match case.conditions.is_empty() {
            true => case.text,
            false => format!("{}{THEN}{}", case.conditions, case.text),
        };
        let cases = Vec::from_iter(compiler.pattern(pattern).into_iter().map(written));
        Message { cases: cases.join(&NEXT_CASE.to_string()), ..compiler.message }
    }

    /// Of a message with no arguments.
    pub fn text(&'a self, id: &str) -> String {
        self.compile(id, &[]).cases
    }
}

/// One way in which a message can read.
#[derive(Clone, Default)]
struct Case {
    conditions: String,
    text: String,
}

struct Compiler<'a> {
    catalogue: &'a Catalogue<'a>,
    message: Message<'a>,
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
                self.message.printed.insert(id.name);
                plain(&self.argument(id.name))
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.message.quoted.insert(id.name);
                let quoted = self.catalogue.messages.get(id.name);
                self.pattern(quoted.unwrap_or_else(|| {
                    panic!("{} quotes {}, and lacks it", self.catalogue.file, id.name)
                }))
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                plain(&fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            _ => panic!(
                "{} may use only arguments, variants, strings and other messages",
                self.catalogue.file
            ),
        }
    }

    fn argument(&mut self, name: &'a str) -> String {
        if !self.message.arguments.contains(&name) {
            self.message.arguments.push(name);
        }
        let place = self.message.arguments.iter().take_while(|&&known| known != name).count();
        assert!(place < 10, "a message may have at most ten arguments");
        format!("{ARGUMENT}{place}")
    }
}

fn plain(text: &str) -> Vec<Case> {
    vec![Case { conditions: String::new(), text: text.into() }]
}
