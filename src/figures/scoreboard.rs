//! The score of a game played with a real coin. No odds are shown, since the other player can see it.

use super::common::{ActionButton, MOST_COINS, NamedAnswer, PageLink};
use super::setting_up::PatternCoins;
use super::stage::{LiveTape, RealTossButtons, WinChips};
use crate::context::{
    use_any_session, use_dispatch, use_lineup, use_link, use_look, use_names, use_session,
};
use crate::model::link::{Key, Link, Names};
use crate::model::{Action, AnswerName, Session};
use crate::ui::{Literal, events};
use crate::words::{self, Talk, grouped, say};
use penney::Outcome;
use yew::prelude::*;

/// Every player's name, pattern and score. They stay while two patterns are equal, to be told apart.
#[component]
pub fn Seats() -> Html {
    let players = use_lineup().patterns().len();
    html! {
        <div class="seats">
            for player in 0..players {
                <Seat {player} {players} />
            }
        </div>
    }
}

fn seat_name(names: &Names, player: usize, players: usize) -> String {
    match (names.get(player), player, players) {
        (None, 0, 2) => say!(player_guest),
        (None, 1, 2) => say!(player_host),
        _ => words::player_name(names, player, usize::MAX),
    }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    player: usize,
    players: usize,
}

#[component]
fn Seat(&SeatProps { player, players }: &SeatProps) -> Html {
    let dispatch = use_dispatch();
    let lineup = use_lineup();
    let names = use_names();
    let session = use_any_session();
    let is_match = !use_look().hidden && players == 2;
    let name = seat_name(&names, player, players);
    let text = lineup.patterns().get(player).cloned().unwrap_or_default();
    let wins = session.as_ref().and_then(|session| session.now.score.get(player).copied());

    let others = names.clone();
    let rename = dispatch.with(move |event: InputEvent| {
        Action::Type(Key::Names, others.with(player, &events::value(&event)))
    });
    // The host chooses by hand: a reply that came by itself would give the game away.
    let link = use_link();
    let patterns = lineup.patterns();
    let turn = dispatch.with(move |turned| {
        let mut patterns = patterns.clone();
        patterns[player] = turned;
        Action::Race { patterns, reply: false }
    });
    let has_begun = session.is_some_and(|session| session.now.tossed > 0);
    html! {
        <div class={classes!("corner", words::colour(player))}>
            <label class="chip">
                <span aria-hidden="true">{ words::shape(player) }</span>
                <input
                    type="text"
                    aria-label={say!(name_field, number = player + 1)}
                    size={(words::width(&name).ceil() as usize).to_string()}
                    placeholder={name.clone()}
                    value={names.typed(player).to_owned()}
                    oninput={rename}
                    autocomplete="off"
                />
            </label>
            if let Some(game) = lineup.game.clone().filter(|_| text.chars().count() <= MOST_COINS) {
                <PatternCoins name={name.clone()} {text} {game} onpick={(!has_begun).then_some(turn)} />
            } else {
                <Literal class="written" text={words::shortened(&words::lettered_in(&link, &text), 24)} />
            }
            <div class="won-so-far">
                if let Some(wins) = wins {
                    <NamedAnswer name={AnswerName::Score(player)} value={wins.to_string()}>{ grouped(wins) }</NamedAnswer>
                    if is_match {
                        <WinChips {name} {wins} />
                    }
                }
            </div>
        </div>
    }
}

/// The question, the tape, and a button for each face.
#[component]
pub fn TossEntry() -> Html {
    let link = Link::clone(&use_link());
    let session = use_session();
    // With the answers hidden it is a class's tally, which no number of wins ends.
    let is_match = !use_look().hidden;
    let Talk { line, aside } = call(&session, &use_names(), is_match);
    let has_begun = session.now.tossed > 0;
    html! {
        if session.game.real_faces().is_empty() {
            <div class="talk">
                <h1>{ say!(scoreboard_no_real_toss) }</h1>
                <p><PageLink to={link.playing(&Link::default())}>{ say!(way_usual_game) }</PageLink></p>
            </div>
        } else {
            <div class="talk" role="status"><h1>{ line }</h1><p>{ aside }</p></div>
            <LiveTape is_centred=true />
            <div class="faces"><RealTossButtons game={session.game.clone()} /></div>
            <div class="controls">
                <ActionButton label={say!(undo)} action={has_begun.then_some(Action::Undo)} />
                <ActionButton label={if is_match { say!(new_match) } else { say!(new_tally) }} action={has_begun.then_some(Action::Restart)} />
            </div>
        }
    }
}

fn call(session: &Session, names: &Names, is_match: bool) -> Talk {
    let (game, now) = (&session.game, &session.now);
    let name = |player| seat_name(names, player, game.players());
    let Some(toss) = now.tape.last() else {
        return Talk { line: say!(scoreboard_ask), aside: say!(scoreboard_set_up) };
    };
    match (toss.outcome, now.match_result.filter(|_| is_match)) {
        (Some(Outcome::Win(player)), Some(score)) if now.score[..2] == score => {
            let (won, lost) = (score[player], score[1 - player]);
            Talk {
                line: say!(scoreboard_match, name = name(player), won, lost),
                aside: say!(scoreboard_play_on),
            }
        }
        (Some(Outcome::Win(player)), _) => {
            Talk { line: say!(goes_to_name, name = name(player)), aside: words::result(session) }
        }
        _ => Talk {
            line: say!(scoreboard_ask),
            aside: words::paragraph([words::shown(game, toss), words::result(session)]),
        },
    }
}
