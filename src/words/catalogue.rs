//! The way to the messages in `locales/en.ftl`.

use super::cases::{Argument, fill};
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
    u64 => |count: &u64| Argument::Count(grouped(count)),
    usize => |count: &usize| Argument::Count(grouped(count)),
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

    #[test]
    fn every_message_reads_as_fluent_would_have_it() {
        let resource =
            FluentResource::try_new(include_str!("../../locales/en.ftl").into()).unwrap();
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.add_resource(resource).unwrap();
        bundle.set_use_isolating(false);
        let values = ["0", "1", "2", "3", "card", "turn", "streak", "tricks"];
        for (id, names, cases) in messages::ALL {
            for round in 0..values.len().pow(2) {
                let (mut given, mut arguments) = (FluentArgs::new(), Vec::new());
                for (place, name) in names.iter().enumerate() {
                    let value = values[(round + place * (round / values.len())) % values.len()];
                    match value.parse::<u64>() {
                        Ok(count) => (given.set(*name, count), arguments.push(count.to_argument())),
                        Err(_) => (given.set(*name, value), arguments.push(value.to_argument())),
                    };
                }
                let pattern = bundle.get_message(id).unwrap().value().unwrap();
                assert_eq!(
                    fill(cases, &arguments),
                    bundle.format_pattern(pattern, Some(&given), &mut Vec::new())
                );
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
