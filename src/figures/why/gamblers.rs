//! The two teams of gamblers who explain Conway's shortcut.

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::figures::common::{Frame, GameProps, OutcomeLabel, ready};
use crate::ui::{DataTable, Literal, Scroll, Typeset};
use crate::words::{self, say};
use penney::Outcome;
use penney::page::{LeadingNumbers, Overlap};
use yew::prelude::*;

#[component]
pub fn Gamblers(GameProps { game }: &GameProps) -> Html {
    let odds = use_answer(OddsOf(game.clone()));
    let numbers = ready!(LeadingNumbers::new(game));
    let odds = ready!(odds);
    let name = |player| words::called(game, player);
    let team = |player| say!(column_backers_hold, pattern = name(player));
    let side = |player| {
        let lead = numbers.lead(player);
        html! {
            <>
                if words::is_short(&lead) { <Typeset value={lead} /> } else { { words::amount(&lead) } }
                <Literal class="unbroken" text={format!(" × {}", say!(chance_that_wins, pattern = name(player)))} />
            </>
        }
    };
    let caption = say!(
        gamblers_caption,
        first = name(0),
        second = name(1),
        ahead = words::amount(&numbers.lead(0)),
        behind = words::amount(&numbers.lead(1)),
        often = words::how_often(&odds.wins[1]),
    );
    html! {
        <Frame {caption}>
            <Scroll label={say!(gamblers_name)}>
                <DataTable class="list" header={vec![say!(column_if_winner), team(0), team(1)]}>
                    for winner in 0..2 {
                        <tr>
                            <th scope="row"><OutcomeLabel game={game.clone()} outcome={Outcome::Win(winner)} /></th>
                            for backed in 0..2 {
                                <td><Literal text={holdings(numbers.overlap((winner, backed)))} /></td>
                            }
                        </tr>
                    }
                </DataTable>
            </Scroll>
            <div class="equation">{ side(0) }{ " = " }{ side(1) }</div>
        </Frame>
    }
}

fn holdings(Overlap { terms, sum }: &Overlap) -> String {
    let terms = Vec::from_iter(terms.iter().map(|(_, held)| words::amount(held)));
    let sum = words::amount(sum);
    if terms.len() > 1 { format!("{} = {sum}", terms.join(" + ")) } else { sum }
}
