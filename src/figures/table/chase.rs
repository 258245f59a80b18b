//! The hunt for a safe pattern: each one turns over to show what beats it.

use crate::ask::questions::TableOf;
use crate::ask::use_answer;
use crate::figures::common::{Chip, Frame, ready};
use crate::words::{self, Written, say};
use penney::{Game, Table};
use yew::prelude::*;

/// Of a larger table only the patterns of the chase are shown.
const MOST_CARDS: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// How many of the chase's patterns have been turned over. One more turns over all the rest.
    pub turned: usize,
}

/// It starts from the pattern that has just been seen to win.
fn chase(table: &Table, game: &Game) -> Vec<usize> {
    let mut path = table.chase(table.index(game.pattern(game.players() - 1)).unwrap_or(0));
    path.truncate(MOST_CARDS);
    path
}

pub fn chase_steps(table: &Table, game: &Game) -> usize {
    chase(table, game).len() + 1
}

#[component]
pub fn SafePattern(Props { game, turned }: &Props) -> Html {
    let tapped = use_state(Vec::new);
    let table = use_answer(TableOf::new(game));
    let table = ready!(table);
    let path = chase(&table, game);
    let all = 0..table.patterns().len();
    let cards = if all.len() > MOST_CARDS { path.clone() } else { all.clone().collect() };
    let is_turned =
        |row: &usize| *turned > path.len() || path[..*turned].contains(row) || tapped.contains(row);
    let safe =
        Vec::from_iter(all.filter(|&row| !table.is_beaten(row)).map(|row| table.written(row)));
    let caption = match cards.iter().all(is_turned) {
        false if *turned == path.len() => say!(twist_ring),
        false => say!(twist_invitation),
        true if safe.is_empty() => say!(twist_none_safe),
        true => say!(
            twist_some_safe,
            count = safe.len(),
            patterns = words::all_of(safe.into_iter().take(6))
        ),
    };
    let card = |&row: &usize| {
        let best = table.best(row);
        let tapped = tapped.clone();
        let is_latest = turned.checked_sub(1).and_then(|last| path.get(last)) == Some(&row);
        html! {
            <button type="button" tabindex="0" class={is_latest.then_some("latest")} onclick={move |_| tapped.set([&tapped[..], &[row]].concat())}>
                <Chip player=0 text={table.written(row)} />
                if !is_turned(&row) {
                    <span class="unknown">{ "?" }</span>
                } else if table.is_beaten(row) {
                    <span>{ say!(twist_beaten_by) }{ " " }<Chip player=1 text={words::run(game.coin(), &best.pattern)} /></span>
                    <span>{ say!(twist_how_often, percent = words::whole_percent(&best.odds.wins[1])) }</span>
                } else {
                    <span>{ say!(twist_safe) }</span>
                }
            </button>
        }
    };
    html! {
        <Frame {caption}>
            <div class={classes!("chase", (cards.len() > 9).then_some("many"))}>{ for cards.iter().map(card) }</div>
        </Frame>
    }
}
