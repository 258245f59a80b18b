//! What stands where the coin does, under each rule set.

use super::SessionProps;
use super::asks::{AsksInTurn, AsksTogether};
use super::cards::CardTable;
use super::coin::{Coins, OneCoin};
use super::numbers::NumberLine;
use super::wheel::Wheel;
use crate::figures::common::{Chip, GameProps};
use penney::Rules;
use yew::prelude::*;

#[component]
pub fn Apparatus(SessionProps { session }: &SessionProps) -> Html {
    let (game, session) = (&session.game, session.clone());
    let points = session.now.tape.last().map_or([0; 2], |toss| toss.position.points);
    let apparatus = match *game.rules() {
        Rules::Cards(_) => html! { <CardTable {session} /> },
        Rules::Roulette { zeros, .. } => html! { <Wheel {zeros} {session} /> },
        Rules::TwoCoin(_) => html! { <Coins {session} /> },
        Rules::NoFlippancy => html! { <AsksInTurn {session} /> },
        Rules::Blended => html! { <AsksTogether {session} /> },
        Rules::Order => html! { <NumberLine {session} /> },
        Rules::Orbit(_) => html! {
            <div class="pair"><OneCoin {session} /><Relabellings game={game.clone()} /></div>
        },
        _ => html! { <OneCoin {session} /> },
    };
    html! {
        <div class="stage">
            { apparatus }
            if game.set().shows_points {
                <div class="points">
                    for (player, points) in points.into_iter().enumerate() {
                        <Chip {player} text={points.to_string()} />
                    }
                </div>
            }
        </div>
    }
}

/// The runs of tosses that each pattern stands for.
#[component]
fn Relabellings(GameProps { game }: &GameProps) -> Html {
    const SHOWN: usize = 6;
    let runs = |player| {
        let runs = game.stands_for(player, SHOWN + 1);
        let spelt: Vec<_> = runs.iter().take(SHOWN).map(|run| game.coin().spell(run)).collect();
        spelt.join(" ") + if runs.len() > SHOWN { " …" } else { "" }
    };
    html! { <div class="relabellings"><Chip player=0 text={runs(0)} /><Chip player=1 text={runs(1)} /></div> }
}
