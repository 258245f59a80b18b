//! One gambler, who lets everything ride on a pattern.

use super::toy::{Toy, button, changing};
use crate::figures::common::{GameProps, ready};
use crate::layout::Picture;
use crate::words::{self, say};
use penney::page::{Face, approximate, gamblers};
use penney::{Coin, Fraction};
use yew::prelude::*;

/// Enough to see how it goes on.
const MOST_BETS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Run {
    won: usize,
    is_lost: bool,
}

#[component]
pub fn OneGambler(GameProps { game }: &GameProps) -> Html {
    let run = use_state(Run::default);
    ready!(gamblers::check(game));
    let player = game.players() - 1;
    let (coin, pattern) = (game.coin(), game.pattern(player));
    let bets = &pattern[..pattern.len().min(MOST_BETS)];
    let held = |won: usize| words::amount(&gamblers::holding(coin, &pattern[..won]));
    let next = bets.get(run.won).filter(|_| !run.is_lost);
    let name = words::called(game, player);
    let caption = match next {
        _ if run.is_lost => say!(gambler_lost),
        Some(&face) => say!(
            gambler_bets,
            held = held(run.won),
            face = words::run(coin, &[face]),
            chance = words::amount(&coin.chance(face.into())),
            prize = held(run.won + 1),
        ),
        None if bets.len() < pattern.len() => {
            say!(gambler_goes_on, pattern = name, held = held(pattern.len()))
        }
        None => say!(gambler_won, pattern = name, held = held(pattern.len())),
    };
    let is_begun = run.won > 0 || run.is_lost;
    html! {
        <Toy picture={picture(coin, player, bets, *run)} {caption}>
            { button(say!(gambler_right), next.map(|_| changing(&run, |run| run.won += 1))) }
            { button(say!(gambler_wrong), next.map(|_| changing(&run, |run| run.is_lost = true))) }
            { button(say!(start_again), is_begun.then(|| changing(&run, |run| *run = Run::default()))) }
        </Toy>
    }
}

fn picture(coin: &Coin, player: usize, bets: &[Face], run: Run) -> Picture {
    const GROUND: f64 = 108.0;
    let held = |won: usize| -> Fraction { gamblers::holding(coin, &bets[..won]) };
    let across = |won: usize| 24.0 + 70.0 * won as f64;
    let mut picture = Picture::new(across(bets.len()) + 30.0, GROUND + 4.0);
    picture.line("axis", &[(0.0, GROUND), (picture.width, GROUND)]);
    for won in 0..=bets.len() {
        let top =
            GROUND - (88.0 * approximate(&held(won)) / approximate(&held(bets.len()))).max(3.0);
        let (class, label) = match won.checked_sub(run.won + 1) {
            None => (format!("solid {}", words::colour(player)), words::amount(&held(won))),
            Some(0) if run.is_lost => (String::new(), "0".into()),
            Some(_) => ("track".into(), String::new()),
        };
        picture.block(&class, (across(won) - 14.0, top), (across(won) + 14.0, GROUND));
        picture.text(
            "name",
            (across(won), if class.is_empty() { GROUND } else { top } - 11.0),
            &label,
        );
    }
    for (won, bet) in bets.chunks(1).enumerate() {
        let class = if won < run.won || won == run.won && !run.is_lost { "" } else { "made" };
        picture.coins(class, coin.faces(), bet, (across(won) + 35.0, GROUND - 20.0));
    }
    picture
}
