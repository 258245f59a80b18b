//! What stands where the coin does, under each rule set.

mod asks;
mod cards;
mod coin;
mod numbers;
mod relabellings;
mod wheel;

pub use numbers::hundredths;

use super::Page;
use super::parts::{chip, div, only_if};
use crate::state::Session;
use crate::words;
use penney::page::Draw;
use penney::{Game, Toss};
use yew::prelude::*;

type Stage = fn(&Page, &Session) -> Html;

/// The only place outside the solver that knows a rule set by name. The rest get a coin.
const STAGES: [(&str, Stage); 7] = [
    ("cards", cards::draw),
    ("roulette", wheel::draw),
    ("two-coin", coin::pair),
    ("no-flippancy", asks::in_turn),
    ("blended", asks::together),
    ("orbit", relabellings::draw),
    ("order", numbers::draw),
];

pub fn draw(page: &Page, session: &Session) -> Html {
    let set = session.game.set();
    let stage = STAGES
        .iter()
        .find(|stage| stage.0 == set.name)
        .map_or(coin::single as Stage, |stage| stage.1);
    let points = session.tape.last().map_or([0; 2], |toss| toss.position.points);
    let points =
        div("points", (0..2).map(|player| chip(player, &points[player].to_string())).collect());
    div("stage", vec![stage(page, session), only_if(set.shows_points, points)])
}

pub fn has_two_tapes(game: &Game) -> bool {
    game.set().name == "two-coin"
}

/// Every face that can be on the tape.
pub fn faces(game: &Game) -> Vec<char> {
    Some(game.real_faces())
        .filter(|faces| !faces.is_empty())
        .unwrap_or_else(|| game.coin().faces().to_vec())
}

pub fn announce(game: &Game, toss: &Toss) -> String {
    let name = |face: u8| words::face_name(&faces(game), face.into());
    match toss.draw {
        Draw::Pair([first, second]) => format!("{} and {}", name(first), name(second)),
        Draw::Number(number) => hundredths(number),
        _ => name(toss.face.unwrap_or(0)),
    }
}
