//! One number of an answer: in a table, and large.

use crate::ask::lab::Part;
use crate::figures::common::{LongText, NamedAnswer};
use crate::model::AnswerName;
use crate::model::link::Format;
use crate::ui::Typeset;
use crate::words::{self, grouped, say};
use penney::{Chance, Fraction, Length, Odds, limits};
use yew::prelude::*;

/// The bits in a number that is written out, and not folded away.
const LONGEST_WRITTEN: u64 = 64;

#[derive(Clone, PartialEq)]
pub enum Value {
    Exact(Fraction),
    /// Right to all its digits, but too long to give exactly.
    Rounded(Fraction),
    /// Of order patterns, with the digits that are proven.
    Estimate(Fraction, usize),
    Infinite,
}

impl Value {
    /// A figure from these odds, which say whether it is exact.
    pub fn from(value: &Fraction, odds: &Odds) -> Self {
        match &odds.bounds {
            Some(bounds) if !value.is_integer() => {
                Self::Estimate(value.clone(), bounds.proven_places().clamp(1, 9))
            }
            _ => Self::Exact(value.clone()),
        }
    }

    pub fn of_length(length: &Length, odds: &Odds) -> Self {
        if let Length::Finite(mean) = length { Self::from(mean, odds) } else { Self::Infinite }
    }

    pub fn of_chance(chance: &Chance) -> Self {
        match chance.clone() {
            Chance::Exact(value) => Self::Exact(value),
            Chance::Rounded(value) => Self::Rounded(value),
        }
    }

    /// As in `data-value`.
    pub fn for_scripts(&self) -> String {
        match self {
            Self::Exact(value) => value.to_string(),
            Self::Rounded(value) => {
                words::digits::all_digits(value, limits::ROUNDED_DIGITS as usize)
            }
            Self::Estimate(value, _) => words::digits::places(value, 12),
            Self::Infinite => "infinite".into(),
        }
    }

    pub fn is_too_long_to_show(&self) -> bool {
        matches!(self, Self::Exact(value) if bits(value) > LONGEST_WRITTEN)
    }

    pub fn decimal(&self, digits: usize) -> String {
        match self {
            Self::Exact(value) | Self::Rounded(value) => words::decimal(value, digits),
            Self::Estimate(value, proven) => words::decimal(value, digits.min(*proven)),
            Self::Infinite => say!(infinite),
        }
    }
}

fn bits(value: &Fraction) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

/// "= 0.25" or "≈ 0.333333".
fn as_decimal(value: &Fraction) -> String {
    let text = words::decimal(value, 6);
    let is_whole = penney::number::fraction("", &text)
        .is_ok_and(|read| read.numer() == value.numer() && read.denom() == value.denom());
    format!("{}\u{a0}{text}", if is_whole { "=" } else { "≈" })
}

#[derive(PartialEq, Properties)]
pub struct InFullProps {
    pub name: AnswerName,
    pub value: Value,
}

/// The decimal, and the fraction: typeset if short, folded if huge.
#[component]
pub fn InFull(InFullProps { name, value }: &InFullProps) -> Html {
    let text = AttrValue::from(value.for_scripts());
    let shown = match value {
        Value::Exact(value) if value.is_integer() && bits(value) <= LONGEST_WRITTEN => {
            grouped(value).into()
        }
        Value::Exact(value) if bits(value) <= 40 => {
            html! { <><Typeset value={value.clone()} />{ " " }{ as_decimal(value) }</> }
        }
        Value::Exact(value) => {
            html! { <>{ as_decimal(value) }<LongText label={say!(exactly)} text={&text} /></> }
        }
        Value::Rounded(_) if text.len() < 30 => {
            say!(rounded_value, value = words::marked(&text)).into()
        }
        Value::Rounded(_) => say!(rounded_value, value = value.decimal(12)).into(),
        Value::Estimate(..) => format!("≈\u{a0}{}", value.decimal(9)).into(),
        Value::Infinite => Html::from(say!(infinite)),
    };
    html! { <NamedAnswer name={name.clone()} value={text}>{ shown }</NamedAnswer> }
}

/// A row of a table of answers.
pub fn row(label: String, content: Html) -> Html {
    html! { <tr><th scope="row">{ label }</th><td>{ content }</td></tr> }
}

/// A named answer with its label.
pub struct Fact {
    pub label: String,
    pub name: AnswerName,
    pub value: Value,
}

impl Fact {
    pub fn row(&self) -> Html {
        row(
            self.label.clone(),
            html! { <InFull name={self.name.clone()} value={self.value.clone()} /> },
        )
    }

    pub fn cells(&self) -> Vec<String> {
        let decimal = match &self.value {
            Value::Exact(value) | Value::Rounded(value) => words::plain_decimal(value),
            Value::Estimate(value, proven) => words::places(value, *proven),
            Value::Infinite => say!(infinite),
        };
        let exact = if self.value == Value::Infinite {
            say!(infinite)
        } else {
            words::marked(&self.value.for_scripts())
        };
        vec![self.label.clone(), exact, decimal]
    }
}

/// Why a part was refused, if it was.
pub fn refused<T>(part: &Part<T>) -> Option<String> {
    part.as_ref()?.as_ref().err().map(words::refusal)
}

/// The large form and the small one. `format` is for a chance, and `None` for an amount.
pub fn at_a_glance(value: &Value, format: Option<Format>) -> (Html, String) {
    let about = |text: String| {
        Html::from(if text.starts_with('>') { text } else { format!("≈\u{a0}{text}") })
    };
    let rough =
        |value| format.map_or_else(|| words::rounded(value), |_| words::fine_percent(value));
    let exact = match value {
        Value::Exact(exact) => exact,
        Value::Infinite => return ("∞".into(), say!(infinite)),
        Value::Estimate(value, _) => return (about(rough(value)), String::new()),
        Value::Rounded(near) => {
            return (about(rough(near)), say!(rounded_value, value = value.decimal(12)));
        }
    };
    let typeset = || html! { <Typeset value={exact.clone()} /> };
    let odds = || words::odds(exact.numer(), &(exact.denom() - exact.numer()));
    let is_short = bits(exact) <= 20;
    let written = match bits(exact) <= LONGEST_WRITTEN {
        true => format!("=\u{a0}{exact}"),
        false => say!(rounded_value, value = value.decimal(12)),
    };
    match format {
        None if exact.is_integer() && bits(exact) <= LONGEST_WRITTEN => {
            (grouped(exact).into(), String::new())
        }
        None if is_short => (typeset(), as_decimal(exact)),
        None => (about(rough(exact)), written),
        Some(Format::Fraction) if is_short && !exact.is_integer() => (typeset(), rough(exact)),
        Some(Format::Odds) => (odds().into(), written),
        Some(_) => (rough(exact).into(), if exact.is_integer() { String::new() } else { written }),
    }
}
