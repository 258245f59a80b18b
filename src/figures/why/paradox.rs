//! A pattern that is slower on its own, and wins the race.

use crate::ask::questions::SlowerFavouriteLike;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::{ActionButton, Frame, GameProps, OutcomeLabel, ready};
use crate::layout::Picture;
use crate::model::Action;
use crate::ui::{DataTable, Drawing};
use crate::words::{self, say};
use penney::page::{SlowerFavourite, approximate};
use penney::{Fraction, Outcome};
use yew::prelude::*;

#[component]
pub fn Paradox(GameProps { game }: &GameProps) -> Html {
    let look = use_look();
    let found = use_answer(SlowerFavouriteLike(game.clone()));
    let found = ready!(found);
    let SlowerFavourite { game, waits, odds } = &*found;
    let conclusion = say!(
        paradox_finding,
        slow = words::called(game, 0),
        quick = words::called(game, 1),
        often = words::how_often(&odds.wins[0]),
    );
    let header = vec![say!(column_pattern), say!(column_wait_alone), say!(column_wins_race)];
    let row = |(player, wait): (usize, &Fraction)| {
        let wait_share = approximate(wait) / approximate(&waits[0]);
        let chance = &odds.wins[player];
        html! {
            <tr>
                <th scope="row">
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                </th>
                <Bar {player} share={wait_share} label={words::amount(wait)} />
                <Bar {player} share={approximate(chance)} label={look.chance(chance)} />
            </tr>
        }
    };
    let action = Action::race(&game.patterns());
    html! {
        <Frame {conclusion}>
            <DataTable class="tally" {header}>
                { for waits.iter().enumerate().map(row) }
            </DataTable>
            <div class="controls">
                <ActionButton label={say!(paradox_play)} {action} />
            </div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct BarProps {
    player: usize,
    share: f64,
    label: AttrValue,
}

#[component]
fn Bar(BarProps { player, share, label }: &BarProps) -> Html {
    let mut picture = Picture::new(110.0, 20.0);
    picture.block(&format!("solid {}", words::colour(*player)), (0.0, 3.0), (110.0 * share, 17.0));
    html! {
        <td>
            <div class="share">
                <Drawing {picture} />
                { label }
            </div>
        </td>
    }
}
