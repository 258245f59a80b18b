//! Answers as formulas.

use super::value::row;
use crate::ask::lab::FormulasInP;
use crate::figures::common::{LongText, NamedAnswer, OutcomeLabel};
use crate::model::AnswerName;
use crate::ui::{Sentence, Stacked};
use crate::words::{self, say, slot};
use num_traits::{One, Signed};
use penney::page::{Formula, Polynomial};
use penney::{Game, Outcome};
use yew::prelude::*;

/// A formula of more characters is folded away.
const LONGEST: usize = 69;

/// Typesets a formula with `variable` in place of p, in which the solver writes them all.
pub fn typeset_in(variable: &str, formula: &Formula) -> Html {
    let text = formula.to_string().replace('p', variable);
    let [top, bottom] =
        [&formula.top, &formula.bottom].map(|part| typeset(part).replace('p', variable));
    html! {
        <span class="equation" translate="no">
            if text.len() > LONGEST {
                <LongText label={say!(long_formula)} {text} />
            } else if formula.bottom.is_one() {
                { top }
            } else {
                <Stacked {top} {bottom} />
            }
        </span>
    }
}

fn named(name: AnswerName, formula: &Formula) -> Html {
    html! {
        <NamedAnswer {name} value={formula.to_string()}>
            { typeset_in("p", formula) }
        </NamedAnswer>
    }
}

/// Each player's chance of winning, as a sentence.
pub fn chances(game: &Game, formulas: &FormulasInP) -> Html {
    let text = say!(wins_with_chance, pattern = slot(0), formula = slot(1));
    html! {
        for (player, formula) in formulas.of_game.wins.iter().enumerate() {
            <div>
                <Sentence text={text.clone()}>
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                    { named(AnswerName::Formula(player), formula) }
                </Sentence>
            </div>
        }
    }
}

/// Rows for a table of answers: the mean length, and each pattern's wait.
pub fn length_rows(game: &Game, FormulasInP { of_game, waits }: &FormulasInP) -> Html {
    let face = words::face_letter(game.coin().faces(), 0);
    let length = of_game.length.iter().map(|formula| {
        row(say!(fact_length_formula, face), named(AnswerName::LengthFormula, formula))
    });
    let waits = waits.iter().enumerate().filter_map(|(player, formula)| {
        let label = say!(fact_wait_formula, pattern = words::called(game, player));
        Some(row(label, typeset_in("p", formula.as_ref()?)))
    });
    length.chain(waits).collect()
}

/// As in 1 − 2p³.
fn typeset(polynomial: &Polynomial) -> String {
    let mut text = String::new();
    let mut terms: Vec<_> = polynomial.terms().collect();
    // 5n − 7 reads better than −7 + 5n.
    if terms.first().is_some_and(|(_, lowest)| lowest.is_negative()) {
        terms.reverse();
    }
    for (power, coefficient) in terms {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if power == 0 || !coefficient.abs().is_one() {
            text += &coefficient.abs().to_string();
        }
        text += &match power {
            0 => String::new(),
            1 => "p".into(),
            _ => format!("p{}", words::raised(power as i64)),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polynomial_is_set_as_in_a_book() {
        let set =
            |terms: &[i32]| typeset(&Polynomial(terms.iter().map(|&term| term.into()).collect()));
        assert_eq!([set(&[1, 0, 0, -2]), set(&[0, -1, 1]), set(&[0])], ["1 − 2p³", "p² − p", "0"]);
    }
}
