//! Chasing best replies until the ring closes.

use super::toy::{Toy, button, changing, main_button};
use crate::ask::questions::TableOf;
use crate::ask::use_answer;
use crate::context::use_look;
use crate::figures::common::{GameProps, ready};
use crate::layout::Web;
use crate::words::{self, Written, say};
use penney::page::strict_ring;
use penney::{Game, Table};
use yew::prelude::*;

/// Of a larger table only the patterns of the chase are drawn.
const MOST_IN_FULL: usize = 9;
const LONGEST_CHASE: usize = 16;

#[component]
pub fn Chase(GameProps { game }: &GameProps) -> Html {
    // On its own, as in a post or a saved picture, it must make its point untouched.
    let is_in_view = use_look().is_in_view();
    let state = use_state(|| if is_in_view { 0 } else { usize::MAX });
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let ring = ready!(strict_ring(&table));
    let path = from_opening(&table, game).unwrap_or(ring);
    let chased = path.len().min(*state);
    let is_closed = chased == path.len();
    let beater = |row: usize| table.rows()[row].best_column();
    let here = path.get(chased).copied().unwrap_or_else(|| beater(path[chased - 1]));
    let ring = Vec::from_iter(path.iter().copied().skip_while(|&row| row != here));
    let caption = match chased.checked_sub(1).map(|last| path[last]) {
        None => say!(ring_invitation, pattern = table.written(here)),
        Some(_) if is_closed => {
            let round = ring.iter().chain([&here]).skip(2).map(|&row| table.written(row));
            let first =
                say!(ring_loses, loser = table.written(here), winner = table.written(beater(here)));
            say!(
                ring_caption,
                chain = round.fold(first, |chain, winner| say!(ring_which_loses, chain, winner))
            )
        }
        Some(last) => say!(
            ring_step,
            loser = table.written(last),
            winner = table.written(here),
            often = words::how_often(&table.best(last).odds.wins[1]),
        ),
    };

    let is_whole = table.patterns().len() <= MOST_IN_FULL;
    let drawn = if is_whole { (0..table.patterns().len()).collect() } else { path.clone() };
    let place = |row: usize| drawn.iter().position(|&drawn| drawn == row);
    let rings = table.rings().into_iter().filter_map(|ring| ring.into_iter().map(place).collect());
    let web = Web {
        names: &Vec::from_iter(drawn.iter().map(|&row| table.written(row))),
        beaten_by: &Vec::from_iter(drawn.iter().filter_map(|&row| place(beater(row)))),
        rings: &Vec::from_iter(rings),
    };
    let arrow = |node: usize| match is_closed {
        true => Some(if ring.contains(&drawn[node]) { "taken" } else { "" }),
        false => path[..chased].contains(&drawn[node]).then_some("next"),
    };
    let is_ringed = |row| if is_closed { ring.contains(&row) } else { row == here };
    let picture = web.picture(&arrow, &|node| if is_ringed(drawn[node]) { "ringed" } else { "" });
    html! {
        <Toy {picture} {caption}>
            { main_button(say!(ring_next), (!is_closed).then(|| changing(&state, |chased| *chased += 1))) }
            { button(say!(start_again), (chased > 0).then(|| changing(&state, |chased| *chased = 0))) }
        </Toy>
    }
}

/// The chase from the reader's own pattern, if it is short and each reply in it truly wins.
fn from_opening(table: &Table, game: &Game) -> Option<Vec<usize>> {
    let path = table.chase(table.index(game.pattern(0))?);
    (path.len() <= LONGEST_CHASE && path.iter().all(|&row| table.is_beaten(row))).then_some(path)
}
