//! The way to the messages in `locales/en.ftl`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use penney::page::grouped;

/// Stands in a sentence for markup, such as a typeset fraction.
pub const SLOT: char = '\u{fffc}';

/// A message with its arguments filled in: `say!(games_played, count = 3)` for `games-played`.
/// An argument with no value takes the variable of its name.
macro_rules! say {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$id { $($name: $crate::words::say!(@value $name $($value)?)),* }.said()
    };
    (@value $name:ident) => { $crate::words::say!(@value $name $name) };
    (@value $name:ident $value:expr) => { $crate::words::ToArgument::to_argument(&$value) };
}
pub(crate) use say;

/// Written by `build.rs`.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::{Argument, fill};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub enum Argument {
    Text(String),
    /// It chooses among plurals, and is written with its thousands marked.
    Count(u64),
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! arguments {
    ($($kind:ty => $convert:expr,)*) => {
        $(impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                $convert(self)
            }
        })*
    };
}

arguments! {
    str => |text: &str| Argument::Text(text.into()),
    String => |text: &String| Argument::Text(text.clone()),
    char => |letter: &char| Argument::Text((*letter).into()),
    u64 => |count: &u64| Argument::Count(*count),
    usize => |count: &usize| Argument::Count(*count as u64),
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let resource = FluentResource::try_new(include_str!("../../locales/en.ftl").into());
    let mut bundle = FluentBundle::new(Vec::from_iter("en".parse()));
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    // The marks that isolate right-to-left text would be copied into exports.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    bundle
}

fn fill(id: &str, arguments: &[(&str, Argument)]) -> String {
    let mut given = FluentArgs::new();
    for (name, argument) in arguments {
        match argument {
            Argument::Text(text) => given.set(*name, text),
            Argument::Count(count) => given.set(*name, count),
        }
    }
    ENGLISH.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("build.rs found the message");
        bundle.format_pattern(pattern, Some(&given), &mut Vec::new()).into()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_choose_plurals_and_mark_thousands() {
        let said = [0u64, 1, 2, 1000].map(|count| say!(steps, unit = "toss", count));
        assert_eq!(said, ["0 tosses", "1 toss", "2 tosses", "1,000 tosses"]);
    }

    #[test]
    fn an_argument_is_never_read_as_a_message() {
        assert_eq!(say!(quoted, text = "{ $text } {"), "“{ $text } {”");
    }
}
