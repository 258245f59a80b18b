//! What just happened, which is also what a screen reader hears.

use super::numbers::hundredths;
use crate::context::use_session;
use crate::model::Session;
use crate::words::{self, say};
use penney::page::{Draw, Face};
use penney::{Game, Outcome, Toss};
use yew::prelude::*;

#[component]
pub fn Status() -> Html {
    let session = use_session();
    let (said, result) = match session.now.tape.last() {
        _ if session.is_busy() => (say!(status_playing), String::new()),
        None => (say!(status_ready), String::new()),
        Some(_) if session.batched => {
            (say!(status_played, count = session.now.games()), score(&session))
        }
        Some(toss) => (announce(&session.game, toss), result(&session, toss)),
    };
    let result = session.refusal.as_ref().map_or(result, words::refusal);
    html! { <p class="status" role="status">{ said }{ " " }<strong>{ result }</strong></p> }
}

fn score(session: &Session) -> String {
    let wins = |player| {
        say!(
            status_wins,
            pattern = words::called(&session.game, player),
            wins = session.now.score[player]
        )
    };
    Vec::from_iter((0..session.game.players()).map(wins)).join(", ")
}

fn announce(game: &Game, toss: &Toss) -> String {
    let name = |face: Face| words::face_name(&game.coin().letters(), face.into());
    let shown = match toss.draw {
        Draw::Pair(faces) => words::all_of(faces.map(name)),
        Draw::Number(number) => hundredths(number),
        _ => name(toss.face.unwrap_or(0)),
    };
    say!(status_shown, shown = words::capitalised(&shown))
}

fn result(session: &Session, toss: &Toss) -> String {
    let game = &session.game;
    let steps = words::steps(game, session.now.length);
    let appeared = (0..game.players()).filter(|&player| toss.has_appeared(player));
    match (toss.outcome, toss.looped) {
        (Some(Outcome::Win(player)), _) => {
            say!(status_won, pattern = words::called(game, player), steps)
        }
        (Some(Outcome::Tie), _) => say!(status_tie, steps),
        (_, Some(round)) => say!(status_endless, steps = words::steps(game, round as u64)),
        (Some(Outcome::NoWinner), _) => say!(status_no_winner, steps),
        (None, _) if toss.appeared == 0 => String::new(),
        (None, _) => {
            let patterns = words::all_of(appeared.map(|player| words::called(game, player)));
            say!(status_goes_on, patterns)
        }
    }
}
