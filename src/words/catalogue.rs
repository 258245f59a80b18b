//! The way to the messages in `locales/`.

use crate::language::{Argument, Voice};

pub const SLOT: char = '\u{fffc}';

/// Stands in a sentence for the markup with this number, wherever the language puts it.
pub fn slot(number: u8) -> String {
    format!("{SLOT}{number}")
}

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

/// Written by the build script.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::{Argument, filled, said};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

#[inline(never)]
fn said(message: usize) -> String {
    Voice::current().say(message, &[])
}

/// It takes the arguments, so that no caller needs code of its own to drop them.
#[inline(never)]
fn filled<const COUNT: usize>(message: usize, arguments: [Argument; COUNT]) -> String {
    Voice::current().say(message, &arguments)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{English, LANGUAGES};
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

    /// With no 0, whose plural is not the English one in every language.
    const VALUES: [&str; 8] = ["4", "1", "2", "3", "card", "turn", "streak", "tricks"];

    #[test]
    fn every_message_reads_as_fluent_would_have_it() {
        for language in LANGUAGES {
            let text = std::fs::read_to_string(format!("locales/{}.ftl", language.code)).unwrap();
            let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap()]);
            bundle.add_resource(FluentResource::try_new(text).unwrap()).unwrap();
            bundle.set_use_isolating(false);
            let voice = Voice::new(language, Box::new(English));
            for (message, (id, names)) in messages::ALL.iter().enumerate() {
                for round in 0..VALUES.len().pow(names.len().min(2) as u32) {
                    let (mut given, mut arguments) = (FluentArgs::new(), Vec::new());
                    for (place, name) in names.iter().enumerate() {
                        let value = VALUES[(round + place * (round / VALUES.len())) % VALUES.len()];
                        match value.parse::<u64>() {
                            Ok(count) => {
                                (given.set(*name, count), arguments.push(count.to_argument()))
                            }
                            Err(_) => {
                                (given.set(*name, value), arguments.push(value.to_argument()))
                            }
                        };
                    }
                    let pattern = bundle.get_message(id).unwrap().value().unwrap();
                    let expected = bundle.format_pattern(pattern, Some(&given), &mut Vec::new());
                    assert_eq!(voice.say(message, &arguments), expected, "{id} in {language:?}");
                }
            }
        }
    }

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
