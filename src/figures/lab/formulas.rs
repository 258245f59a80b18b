//! Answers as formulas.

use super::value::row;
use crate::ask::lab::FormulasInP;
use crate::figures::common::{LongText, NamedAnswer, OutcomeLabel};
use crate::model::AnswerName;
use crate::ui::{Expression, Sentence};
use crate::words::{self, Row, Symbol, WIDEST_TERM, say, slot};
use num_traits::{One, Signed};
use penney::page::{Formula, Polynomial};
use penney::{Game, Outcome, ratio};
use yew::prelude::*;

/// A formula of more characters is folded away.
const LONGEST: usize = 69;

/// Typesets a formula with `variable` in place of p, in which the solver writes them all.
pub fn typeset_in(variable: &str, formula: &Formula) -> Html {
    let text = formula.to_string().replace('p', variable);
    let top = as_row(&formula.top, variable);
    let bottom = (!formula.bottom.is_one()).then(|| as_row(&formula.bottom, variable));
    // A sum can take several lines, but a fraction cannot.
    let is_wide = |row: &Row| words::row_width(row) > WIDEST_TERM;
    let spills = bottom.as_ref().is_some_and(|bottom| is_wide(bottom) || is_wide(&top));
    html! {
        if text.len() > LONGEST || spills {
            <span translate="no"><LongText label={say!(long_formula)} {text} /></span>
        } else {
            <Expression {top} {bottom} />
        }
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
fn as_row(polynomial: &Polynomial, variable: &str) -> Row {
    let mut row = Row::new();
    let mut terms: Vec<_> = polynomial.terms().collect();
    // 5n − 7 reads better than −7 + 5n.
    if terms.first().is_some_and(|(_, lowest)| lowest.is_negative()) {
        terms.reverse();
    }
    for (power, coefficient) in terms {
        row.extend(match (row.is_empty(), coefficient.is_negative()) {
            (true, false) => None,
            (true, true) => Some(Symbol::Sign('−')),
            (false, false) => Some(Symbol::Joint('+')),
            (false, true) => Some(Symbol::Joint('−')),
        });
        if power == 0 || !coefficient.abs().is_one() {
            row.push(Symbol::Number(coefficient.abs().into()));
        }
        let variable = Symbol::Variable(variable.into());
        row.extend(match power {
            0 => None,
            1 => Some(variable),
            _ => Some(Symbol::Power(variable.into(), power)),
        });
    }
    if row.is_empty() { vec![Symbol::Number(ratio(0, 1))] } else { row }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polynomial_is_set_as_in_a_book() {
        let set = |terms: &[i32]| {
            as_row(&Polynomial(terms.iter().map(|&term| term.into()).collect()), "p")
        };
        let number = |value| Symbol::Number(ratio(value, 1));
        let p = || Symbol::Variable("p".into());
        let power = |power| Symbol::Power(p().into(), power);
        assert_eq!(set(&[1, 0, 0, -2]), [number(1), Symbol::Joint('−'), number(2), power(3)]);
        assert_eq!(set(&[0, -1, 1]), [power(2), Symbol::Joint('−'), p()]);
        assert_eq!(set(&[0]), [number(0)]);
    }
}
