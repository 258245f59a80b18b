//! The question as it was understood, and its main answer.

use super::RaceProps;
use super::cut_short::CutShort;
use super::value::{AtAGlance, Value};
use crate::ask::lab::{OfRace, Part, RaceAnswers};
use crate::ask::{Missing, use_answer, use_odds};
use crate::context::use_look;
use crate::figures::common::{Frame, LongText, ready};
use crate::model::link::{AboutRace, Asking};
use crate::words::{self, say};
use penney::{Chance, Fraction, Game, Odds, ratio};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Answered {
    pub value: Value,
    pub is_chance: bool,
    /// The answer as a sentence.
    pub meaning: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub as_read: String,
    pub answer: Result<Answered, Missing>,
}

#[component]
pub fn Headline(Props { as_read, answer }: &Props) -> Html {
    let format = use_look().format;
    let Answered { value, is_chance, meaning } = match answer {
        Ok(answered) => answered,
        Err(Missing::Working(progress)) => {
            return html! { <Frame caption={as_read.clone()} progress={*progress} /> };
        }
        Err(Missing::Refused(why)) => {
            return html! {
                <Frame caption={as_read.clone()}>
                    <p>{ why.as_str() }</p>
                </Frame>
            };
        }
    };
    let AtAGlance { large, small } = AtAGlance::new(value, is_chance.then_some(format));
    let exactly = value.is_too_long_to_show().then(|| value.for_scripts());
    let is_long = value.decimal(4).chars().count() > 9;
    let class = classes!("one-answer", is_long.then_some("long"));
    html! {
        <Frame conclusion={meaning.clone()} caption={as_read.clone()}>
            <p {class} translate="no">
                <strong>{ large }</strong>
                { " " }
                <span>{ small }</span>
            </p>
            if let Some(text) = exactly {
                <LongText label={say!(exactly)} {text} />
            }
        </Frame>
    }
}

#[component]
pub fn RaceHeadline(RaceProps { game, about }: &RaceProps) -> Html {
    let odds = use_odds(game);
    let answers = use_answer(OfRace(game.clone(), about.clone()));
    let odds = ready!(odds).so_far;
    let answer = answers.and_then(|answers| answered(game, about, &odds, &answers));
    html! { <Headline as_read={words::race_as_read(game, about)} {answer} /> }
}

/// The part of the answers that the question is about, or why it is missing.
pub fn asked<T>(part: &Part<T>) -> Result<&T, Missing> {
    match part {
        Some(Ok(answer)) => Ok(answer),
        Some(Err(refusal)) => Err(refusal.clone().into()),
        None => Err(Missing::unasked()),
    }
}

fn answered(
    game: &Game,
    about: &AboutRace,
    odds: &Odds,
    answers: &RaceAnswers,
) -> Result<Answered, Missing> {
    let chance = |value, meaning| Answered { value, is_chance: true, meaning };
    let amount = |value, meaning| Answered { value, is_chance: false, meaning };
    let unit = words::unit(game.rules());
    let mean_wait = || match Value::of_length(&odds.length, odds) {
        Value::Infinite => amount(Value::Infinite, say!(means_endless)),
        mean => amount(mean, say!(means_wait, unit)),
    };
    Ok(match about.asking {
        Asking::Within => {
            let tosses = about.within.unwrap_or(0);
            if let Some(CutShort { limit, seen }) = CutShort::by(tosses, game, odds) {
                let steps = words::steps(game, limit);
                chance(Value::Exact(seen), say!(means_within_limit, steps))
            } else {
                let steps = words::steps(game, tosses);
                chance(Value::of_chance(asked(&answers.within)?), say!(means_within, steps))
            }
        }
        Asking::Sure => {
            let (value, meaning) = match (&about.sure, asked(&answers.needed)?) {
                (Some(sure), Some((tosses, over))) => needed(game, odds, sure, *tosses, over),
                _ => (Value::Infinite, say!(means_never_sure, unit)),
            };
            amount(value, meaning)
        }
        Asking::Turns => {
            chance(Value::Exact(asked(&answers.turns)?[0].clone()), say!(means_first_is_last, unit))
        }
        Asking::Wait => mean_wait(),
        Asking::Race | Asking::Count | Asking::Streak => {
            if game.is_a_wait() {
                mean_wait()
            } else {
                let favourite = odds.favourite().unwrap_or(0);
                chance(Value::from(&odds.wins[favourite], odds), words::verdict(game, odds))
            }
        }
    })
}

/// How many tosses make it so `sure`, given those by which the game is `over` with that chance.
fn needed(
    game: &Game,
    odds: &Odds,
    sure: &Fraction,
    tosses: u64,
    over: &Chance,
) -> (Value, String) {
    let steps = words::steps(game, tosses);
    let cut = CutShort::by(tosses, game, odds);
    let percent = words::fine_percent(cut.as_ref().map_or(over.value(), |cut| &cut.seen));
    let count = Value::Exact(ratio(tosses, 1));
    if cut.is_some_and(|cut| !cut.is_as_sure_as(sure)) {
        (Value::Infinite, say!(means_limit_comes_first, steps, percent))
    } else if tosses == 0 {
        (count, say!(means_sure_at_once))
    } else {
        (count, say!(means_needed, steps, percent))
    }
}
