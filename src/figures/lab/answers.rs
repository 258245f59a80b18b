//! The exact answers, in full.

use crate::ask::questions::{Deviation, OddsOf, Waits};
use crate::ask::{Draft, Missing, use_answer, use_follow_up, use_odds};
use crate::context::{use_game, use_look};
use crate::export::Sheet;
use crate::figures::common::{Frame, GameProps, LongText, NamedAnswer, OutcomeLabel, ready};
use crate::model::{AnswerName, Shared};
use crate::ui::{DataTable, Scroll, Sentence, Typeset};
use crate::words::{self, SLOT, say};
use num_traits::Zero;
use penney::page::grouped;
use penney::{Fraction, Game, Length, Odds, Outcome};
use yew::prelude::*;

#[component]
pub fn ExactAnswers(GameProps { game }: &GameProps) -> Html {
    let waits = use_answer(Waits(game.clone()));
    let settled = use_answer(OddsOf(game.clone()));
    let deviation = use_follow_up(settled.map(|odds| Deviation(game.clone(), odds)));
    let draft = use_odds(game);
    let Draft { so_far: odds, progress, .. } = ready!(draft);
    let progress = progress.or(working(&waits)).or(working(&deviation));

    let has_waits = waits.as_ref().map_or(true, |waits| waits[0].is_some());
    let mut header = vec![say!(column_outcome), say!(column_chance)];
    header.extend(has_waits.then(|| say!(column_wait_alone)));
    let wait = |outcome| match (outcome, &waits) {
        (Outcome::Win(player), Ok(waits)) => Some((player, waits[player].clone()?)),
        _ => None,
    };
    let (possible, impossible): (Vec<_>, Vec<_>) =
        Outcome::all(game.players()).partition(|&outcome| is_listed(outcome, &odds));
    let unit = words::unit(game.rules());
    let mean = match deviation.as_deref() {
        Ok(Some(deviation)) => {
            say!(mean_with_deviation, unit, mean = SLOT, deviation = words::rounded(deviation))
        }
        _ => say!(mean_length, unit, mean = SLOT),
    };
    let remarks = words::oddities(game, &odds).into_iter().chain(words::bounds(game, &odds));
    let exported = (game.clone(), odds.clone());
    let sheet = Callback::from(move |()| Ok(sheet(&exported.0, &exported.1)));
    html! {
        <Frame caption={words::verdict(game, &odds)} {progress} {sheet}>
            <Scroll label={say!(answers_name)}>
                <DataTable class="list answers" {header}>
                    for outcome in possible {
                        <tr>
                            <th scope="row"><OutcomeLabel game={game.clone()} {outcome} /></th>
                            <td>
                                <InFull name={AnswerName::Chance(outcome)} value={Length::Finite(odds.chance(outcome).clone())} odds={&odds} />
                            </td>
                            if has_waits {
                                <td>
                                    if let Some((player, value)) = wait(outcome) {
                                        <InFull name={AnswerName::Wait(player)} {value} odds={&odds} />
                                    }
                                </td>
                            }
                        </tr>
                    }
                </DataTable>
            </Scroll>
            <div class="mean">
                <Sentence text={mean}><InFull name={AnswerName::Length} value={odds.length.clone()} odds={&odds} /></Sentence>
            </div>
            for remark in remarks {
                <p class="note">{ remark }</p>
            }
            // A tie and no winner are answers even when they cannot happen.
            <p class="note">
                for outcome in impossible {
                    <>
                        <Sentence text={if outcome == Outcome::Tie { say!(chance_of_tie, chance = SLOT) } else { say!(chance_of_none, chance = SLOT) }}>
                            <NamedAnswer name={AnswerName::Chance(outcome)} value="0">{ "0" }</NamedAnswer>
                        </Sentence>
                        { " " }
                    </>
                }
            </p>
        </Frame>
    }
}

fn working<T>(answer: &Result<T, Missing>) -> Option<f32> {
    answer.as_ref().err()?.progress()
}

fn is_listed(outcome: Outcome, odds: &Odds) -> bool {
    matches!(outcome, Outcome::Win(_)) || !odds.chance(outcome).is_zero()
}

#[derive(PartialEq, Properties)]
struct InFullProps {
    name: AnswerName,
    value: Length,
    /// They say whether the value is exact.
    odds: Shared<Odds>,
}

/// The decimal, and the fraction: typeset if short, folded if huge.
#[component]
fn InFull(InFullProps { name, value, odds }: &InFullProps) -> Html {
    let Length::Finite(value) = value else {
        return html! { <NamedAnswer name={name.clone()} value="infinite">{ say!(infinite) }</NamedAnswer> };
    };
    let digits = odds.bounds.as_ref().map_or(6, |bounds| bounds.proven_places().clamp(1, 9));
    let bits = value.numer().bits().max(value.denom().bits());
    let is_exact = bits < 17 && (value * Fraction::from_integer(100_000.into())).is_integer();
    let rounded =
        format!(" {}\u{a0}{}", if is_exact { "=" } else { "≈" }, words::decimal(value, digits));
    html! {
        <NamedAnswer name={name.clone()} value={words::machine(value, odds)}>
            if odds.bounds.is_some() && !value.is_integer() {
                { rounded }
            } else if value.is_integer() && bits <= 64 {
                { grouped(value) }
            } else if bits <= 40 {
                <Typeset value={value.clone()} />{ rounded }
            } else {
                { rounded }<LongText label={say!(exactly)} text={value.to_string()} />
            }
        </NamedAnswer>
    }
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

fn sheet(game: &Game, odds: &Odds) -> Sheet {
    let row = |outcome| {
        let chance = odds.chance(outcome);
        vec![
            words::outcome(game, outcome),
            words::machine(chance, odds),
            words::decimal(chance, 10),
        ]
    };
    let header = vec![say!(column_outcome), say!(column_chance), say!(column_decimal)];
    Sheet::new(header, Outcome::all(game.players()).map(row))
}
