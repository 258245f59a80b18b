//! What a simulation should measure, to check the question that is asked of a race.

use super::RaceProps;
use super::simulation::{Simulator, Trial};
use crate::ask::lab::{DurationsOf, OfRace};
use crate::ask::questions::OddsOf;
use crate::ask::{use_answer, use_follow_up, use_odds};
use crate::figures::common::ready;
use crate::model::link::Asking;
use crate::words::{self, say};
use penney::page::{Experiment, Measure};
use penney::{Chance, Length};
use yew::prelude::*;

#[component]
pub fn RaceTrials(RaceProps { game, about }: &RaceProps) -> Html {
    let answers = use_answer(OfRace(game.clone(), about.clone()));
    let settled = use_answer(OddsOf(game.clone()));
    let durations = use_follow_up(settled.map(|odds| DurationsOf(game.clone(), odds)));
    let odds = use_odds(game);
    let (odds, answers) = (ready!(odds).so_far, ready!(answers));
    let unit = words::unit(game.rules());
    let measuring = |measure| Experiment::Race(game.clone(), measure);
    let within = |tosses, chance: &Chance| {
        let label = say!(fact_within, steps = words::steps(game, tosses));
        Trial::of_chance(measuring(Measure::Within(tosses)), chance.value(), label)
    };
    let is_wait = about.asking == Asking::Wait || game.is_a_wait();
    let trial = match (about.asking, &answers.within, &answers.needed, &answers.turns, &odds.length)
    {
        (Asking::Within, Some(Ok(chance)), ..) => within(about.within.unwrap_or(0), chance),
        (Asking::Sure, _, Some(Ok(Some((tosses, chance)))), ..) => within(*tosses, chance),
        (Asking::Turns, .., Some(Ok(chances)), _) => {
            let first = Measure::LastToss { person: 0, people: chances.len() as u64 };
            Trial::of_chance(measuring(first), &chances[0], say!(fact_turn, number = 1u64, unit))
        }
        (.., Length::Finite(mean)) if is_wait => {
            let variance = ready!(durations).lengths.as_ref().and_then(|it| it.variance.clone());
            Trial::of_mean(
                measuring(Measure::Length),
                mean,
                &variance.unwrap_or_default(),
                say!(fact_length, unit),
            )
        }
        _ => {
            let player = odds.favourite().unwrap_or(0);
            let label = say!(fact_wins, pattern = words::called(game, player));
            Trial {
                wins_of: Some(player),
                ..Trial::of_chance(measuring(Measure::Nothing), &odds.wins[player], label)
            }
        }
    };
    html! { <Simulator {trial} {odds} /> }
}
