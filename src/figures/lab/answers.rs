//! Every exact answer about a race, in full.

use super::RaceProps;
use super::formulas;
use super::value::{Fact, InFull, Value, refused};
use crate::ask::lab::{Durations, DurationsOf, FormulasOf, OfRace, RaceAnswers};
use crate::ask::questions::OddsOf;
use crate::ask::{Draft, Missing, use_answer, use_follow_up, use_odds};
use crate::context::{use_game, use_look};
use crate::export::Sheet;
use crate::figures::common::{Frame, NamedAnswer, OutcomeLabel, ready};
use crate::model::link::AboutRace;
use crate::model::{AnswerName, JobProgress};
use crate::ui::{DataTable, Scroll, Sentence};
use crate::words::{self, Written, say, slot};
use num_traits::Zero;
use penney::page::{Refusal, square_root};
use penney::{Game, Odds, Outcome, ratio};
use yew::prelude::*;

#[component]
pub fn ExactAnswers(RaceProps { game, about }: &RaceProps) -> Html {
    let is_in_view = use_look().is_in_view();
    let answers = use_answer(OfRace(game.clone(), about.clone()));
    let settled = use_answer(OddsOf(game.clone()));
    let durations = use_follow_up(settled.map(|odds| DurationsOf(game.clone(), odds)));
    let formulas = use_answer(FormulasOf(game.at_evens()));
    let draft = use_odds(game);
    let Draft { so_far: odds, progress, .. } = ready!(draft);
    let progress = progress.or(working(&answers)).or(working(&durations)).or(working(&formulas));
    let (answers, durations) = (answers.ok(), durations.ok());
    let formulas = formulas.ok().filter(|_| is_in_view);

    let mut facts =
        answers.as_ref().map_or(Vec::new(), |answers| asked_facts(game, about, answers));
    facts.extend(length_facts(game, &odds, durations.as_deref()));
    let refusals = answers
        .iter()
        .flat_map(|it| [refused(&it.within), refused(&it.needed), refused(&it.turns)]);
    let no_formula =
        (!game.coin().is_independent()).then(|| words::refusal(&Refusal::FormulaNeedsIndependence));
    let remarks = words::oddities(game, &odds).into_iter().chain(words::bounds(game, &odds));
    let remarks = Vec::from_iter(remarks.chain(refusals.flatten()).chain(no_formula));
    let impossible = Outcome::all(game.players()).filter(|&outcome| !is_listed(outcome, &odds));
    let rows: Html = facts.iter().map(Fact::row).collect();
    let exported = (game.clone(), odds.clone(), durations.clone());
    let sheet = Callback::from(move |()| {
        Ok(sheet(&exported.0, &exported.1, exported.2.as_deref(), &facts))
    });
    html! {
        <Frame caption={words::verdict(game, &odds)} {progress} {sheet}>
            <Scroll label={say!(answers_name)}>
                <table class="list answers figures">
                    <tbody>
                        { rows }
                        if let Some(formulas) = &formulas {
                            { formulas::length_rows(game, formulas) }
                        }
                    </tbody>
                </table>
                { outcome_table(game, &odds, durations.as_deref()) }
            </Scroll>
            if let Some(formulas) = formulas.filter(|_| game.is_a_wait()) {
                // There is no plot against p to give a script this one.
                <div hidden=true>{ formulas::chances(game, &formulas) }</div>
            }
            for remark in remarks {
                <p class="note">{ remark }</p>
            }
            // A tie and no winner are answers even when they cannot happen.
            <p class={if game.is_a_wait() { "unseen" } else { "note" }}>
                for outcome in impossible {
                    <>
                        <Sentence text={if outcome == Outcome::Tie { say!(chance_of_tie, chance = slot(0)) } else { say!(chance_of_none, chance = slot(0)) }}>
                            <NamedAnswer name={AnswerName::Chance(outcome)} value="0">{ "0" }</NamedAnswer>
                        </Sentence>
                        { " " }
                    </>
                }
            </p>
        </Frame>
    }
}

fn working<T>(answer: &Result<T, Missing>) -> Option<JobProgress> {
    answer.as_ref().err()?.progress()
}

fn is_listed(outcome: Outcome, odds: &Odds) -> bool {
    matches!(outcome, Outcome::Win(_)) || !odds.chance(outcome).is_zero()
}

fn asked_facts(game: &Game, about: &AboutRace, answers: &RaceAnswers) -> Vec<Fact> {
    let unit = words::unit(game.rules());
    let mut facts = Vec::new();
    if let (Some(tosses), Some(Ok(chance))) = (about.within, &answers.within) {
        let label = say!(fact_within, steps = words::steps(game, tosses));
        facts.push(Fact { label, name: AnswerName::Within, value: Value::of_chance(chance) });
    }
    if let (Some(sure), Some(Ok(needed))) = (&about.sure, &answers.needed) {
        let label =
            words::capitalised(&say!(fact_needed, unit, sure = words::as_typed_percent(sure)));
        let value =
            needed.as_ref().map_or(Value::Infinite, |(tosses, _)| Value::Exact(ratio(*tosses, 1)));
        facts.push(Fact { label, name: AnswerName::Needed, value });
    }
    for (person, chance) in answers.turns.iter().flatten().flatten().enumerate() {
        let label = say!(fact_turn, number = person + 1, unit);
        facts.push(Fact {
            label,
            name: AnswerName::Turn(person),
            value: Value::Exact(chance.clone()),
        });
    }
    facts
}

fn length_facts(game: &Game, odds: &Odds, durations: Option<&Durations>) -> Vec<Fact> {
    let label = say!(fact_length, unit = words::unit(game.rules()));
    let mut facts =
        vec![Fact { label, name: AnswerName::Length, value: Value::of_length(&odds.length, odds) }];
    if let Some(lengths) = durations.and_then(|durations| durations.lengths.as_ref()) {
        let (label, value) = match &lengths.variance {
            Some(variance) => (
                say!(fact_variance, deviation = words::rounded(&square_root(variance))),
                Value::from(variance, odds),
            ),
            None => (say!(fact_endless_variance), Value::Infinite),
        };
        facts.push(Fact { label, name: AnswerName::Variance, value });
    }
    facts
}

/// One pattern that is sure to come up makes a table of nothing new, which only a script is shown.
fn outcome_table(game: &Game, odds: &Odds, durations: Option<&Durations>) -> Html {
    let has_waits = durations.is_none_or(|durations| durations.waits.iter().any(Option::is_some));
    let mut header = vec![say!(column_outcome), say!(column_chance), say!(column_length_when_won)];
    header.extend(has_waits.then(|| say!(column_wait_alone)));
    let row = |outcome| {
        let mut cells =
            vec![Some((AnswerName::Chance(outcome), Value::from(odds.chance(outcome), odds)))];
        if let (Outcome::Win(player), Some(Durations { lengths, waits })) = (outcome, durations) {
            let won = lengths.as_ref().and_then(|lengths| lengths.when_won[player].as_ref());
            cells
                .push(won.map(|mean| (AnswerName::LengthWhenWon(player), Value::from(mean, odds))));
            cells.push(
                waits[player]
                    .as_ref()
                    .map(|wait| (AnswerName::Wait(player), Value::of_length(wait, odds))),
            );
        }
        cells.resize(header.len() - 1, None);
        html! {
            <tr>
                <th scope="row"><OutcomeLabel game={game.clone()} {outcome} /></th>
                for cell in cells {
                    <td>if let Some((name, value)) = cell { <InFull {name} {value} /> }</td>
                }
            </tr>
        }
    };
    let rows: Html =
        Outcome::all(game.players()).filter(|&outcome| is_listed(outcome, odds)).map(row).collect();
    let is_trivial = game.is_a_wait() && odds.none.is_zero();
    html! { <div hidden={is_trivial}><DataTable class="list answers" {header}>{ rows }</DataTable></div> }
}

/// Who wins, and each outcome's chance in one line.
#[component]
pub fn Verdict() -> Html {
    let look = use_look();
    let game = use_game();
    let Ok(Draft { so_far: odds, .. }) = use_odds(&game) else { return Html::default() };
    html! {
        <>
            <p class="verdict">{ words::verdict(&game, &odds) }</p>
            <p class="chances">
                for outcome in Outcome::all(game.players()).filter(|&outcome| is_listed(outcome, &odds)) {
                    <span>
                        <OutcomeLabel game={game.clone()} {outcome} />
                        { " " }
                        <NamedAnswer name={AnswerName::Chance(outcome)} value={words::machine(odds.chance(outcome), &odds)}>
                            { look.chance(odds.chance(outcome)) }
                        </NamedAnswer>
                    </span>
                }
            </p>
        </>
    }
}

fn sheet(game: &Game, odds: &Odds, durations: Option<&Durations>, facts: &[Fact]) -> Sheet {
    let chance = |outcome| Fact {
        label: words::outcome(game, outcome),
        name: AnswerName::Chance(outcome),
        value: Value::from(odds.chance(outcome), odds),
    };
    let chances = Outcome::all(game.players()).map(|outcome| chance(outcome).cells());
    let mut rows = Vec::from_iter(chances.chain(facts.iter().map(Fact::cells)));
    for (player, Durations { lengths, waits }) in
        (0..game.players()).filter_map(|it| Some((it, durations?)))
    {
        let pattern = game.written(player);
        if let Some(mean) = lengths.as_ref().and_then(|lengths| lengths.when_won[player].as_ref()) {
            let label = say!(fact_length_when_won, pattern);
            rows.push(
                Fact {
                    label,
                    name: AnswerName::LengthWhenWon(player),
                    value: Value::from(mean, odds),
                }
                .cells(),
            );
        }
        if let Some(wait) = &waits[player] {
            let label = say!(fact_wait, pattern);
            rows.push(
                Fact { label, name: AnswerName::Wait(player), value: Value::of_length(wait, odds) }
                    .cells(),
            );
        }
    }
    for (player, bounds) in (0..game.players()).filter_map(|it| Some((it, odds.bounds.as_ref()?))) {
        let pattern = game.written(player);
        let labels = [say!(fact_lower_bound, pattern), say!(fact_upper_bound, pattern)];
        for (label, end) in labels.into_iter().zip(bounds.interval(player, 14)) {
            rows.push(vec![label, words::places(&end, 14), words::places(&end, 14)]);
        }
    }
    let header = vec![say!(column_answer), say!(column_exact), say!(column_decimal)];
    Sheet { note: words::rules_and_coin(game), ..Sheet::new(header, rows.into_iter()) }
}
