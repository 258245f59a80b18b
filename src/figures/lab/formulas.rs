//! Each player's chance as a formula in p.

use crate::figures::common::{LongText, NamedAnswer, OutcomeLabel};
use crate::model::{AnswerName, Shared};
use crate::ui::{Sentence, Stacked};
use crate::words::{self, SLOT, say};
use num_traits::{One, Signed};
use penney::page::{Formula, Polynomial};
use penney::{Game, Outcome};
use yew::prelude::*;

/// A formula of more characters is folded away.
const LONGEST: usize = 69;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub formulas: Shared<Vec<Formula>>,
}

#[component]
pub fn Formulas(Props { game, formulas }: &Props) -> Html {
    html! {
        for (player, formula) in formulas.iter().enumerate() {
            <div class="equation">
                <Sentence text={say!(wins_with_chance, pattern = SLOT, formula = SLOT)}>
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                    <NamedAnswer name={AnswerName::Formula(player)} value={formula.to_string()}>
                        if formula.to_string().len() > LONGEST {
                            <LongText label={say!(long_formula)} text={formula.to_string()} />
                        } else if formula.bottom.is_one() {
                            { typeset(&formula.top) }
                        } else {
                            <Stacked top={typeset(&formula.top)} bottom={typeset(&formula.bottom)} />
                        }
                    </NamedAnswer>
                </Sentence>
            </div>
        }
    }
}

/// As in 1 − 2p³.
fn typeset(polynomial: &Polynomial) -> String {
    let mut text = String::new();
    for (power, coefficient) in polynomial.terms() {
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
        assert_eq!([set(&[1, 0, 0, -2]), set(&[0, -1, 1]), set(&[0])], ["1 − 2p³", "−p + p²", "0"]);
    }
}
