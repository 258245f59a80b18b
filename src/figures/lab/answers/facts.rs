//! The answers about a race as labelled values, for both the page and its export.

use crate::ask::lab::{Durations, RaceAnswers};
use crate::figures::lab::value::{Fact, Value};
use crate::model::AnswerName;
use crate::model::link::AboutRace;
use crate::words::{self, Written, say};
use penney::page::square_root;
use penney::{Game, Odds, Outcome, ratio};

/// The answers to the numbers in the reader's question.
pub fn asked(game: &Game, about: &AboutRace, answers: &RaceAnswers) -> Vec<Fact> {
    let unit = words::unit(game.rules());
    let mut facts = Vec::new();
    if let (Some(tosses), Some(Ok(chance))) = (about.within, &answers.within) {
        let label = say!(fact_within, steps = words::steps(game, tosses));
        facts.push(Fact { label, name: AnswerName::Within, value: Value::of_chance(chance) });
    }
    if let (Some(sure), Some(Ok(needed))) = (&about.sure, &answers.needed) {
        let sure = words::as_typed_percent(sure);
        let label = words::capitalised(&say!(fact_needed, unit, sure));
        let value = match needed {
            Some((tosses, _)) => Value::Exact(ratio(*tosses, 1)),
            None => Value::Infinite,
        };
        facts.push(Fact { label, name: AnswerName::Needed, value });
    }
    if let Some(Ok(chances)) = &answers.turns {
        facts.extend(chances.iter().enumerate().map(|(person, chance)| Fact {
            label: say!(fact_turn, number = person + 1, unit),
            name: AnswerName::Turn(person),
            value: Value::Exact(chance.clone()),
        }));
    }
    facts
}

/// The mean length of a game, and its variance once that is known.
pub fn of_length(game: &Game, odds: &Odds, durations: Option<&Durations>) -> Vec<Fact> {
    let mut facts = vec![Fact {
        label: say!(fact_length, unit = words::unit(game.rules())),
        name: AnswerName::Length,
        value: Value::of_length(&odds.length, odds),
    }];
    if let Some(lengths) = durations.and_then(|durations| durations.lengths.as_ref()) {
        let (label, value) = match &lengths.variance {
            Some(variance) => {
                let deviation = words::rounded(&square_root(variance));
                (say!(fact_variance, deviation), Value::from(variance, odds))
            }
            None => (say!(fact_endless_variance), Value::Infinite),
        };
        facts.push(Fact { label, name: AnswerName::Variance, value });
    }
    facts
}

pub fn chance(game: &Game, odds: &Odds, outcome: Outcome) -> Fact {
    Fact {
        label: words::outcome(game, outcome),
        name: AnswerName::Chance(outcome),
        value: Value::from(odds.chance(outcome), odds),
    }
}

/// The mean length of the games that a player wins.
pub fn length_when_won(
    game: &Game,
    odds: &Odds,
    durations: &Durations,
    player: usize,
) -> Option<Fact> {
    let mean = durations.lengths.as_ref()?.when_won[player].as_ref()?;
    Some(Fact {
        label: say!(fact_length_when_won, pattern = game.written(player)),
        name: AnswerName::LengthWhenWon(player),
        value: Value::from(mean, odds),
    })
}

/// The mean wait for a player's pattern on its own.
pub fn wait(game: &Game, odds: &Odds, durations: &Durations, player: usize) -> Option<Fact> {
    let Some(Ok(wait)) = &durations.waits[player] else { return None };
    Some(Fact {
        label: say!(fact_wait, pattern = game.written(player)),
        name: AnswerName::Wait(player),
        value: Value::of_length(wait, odds),
    })
}
