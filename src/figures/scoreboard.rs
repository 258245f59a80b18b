//! The score of a game played with a real coin. It shows no odds, since both players can see it.

use super::common::{ActionButton, MOST_COINS, NamedAnswer, PageLink};
use super::setting_up::PatternCoins;
use super::stage::{LiveTape, RealTossButtons, WinChips};
use crate::context::{
    use_any_session, use_dispatch, use_lineup, use_link, use_look, use_names, use_other_match,
    use_session,
};
use crate::model::link::{Choice, Link, Names};
use crate::model::{Action, AnswerName, Door, Session};
use crate::ui::{Literal, events};
use crate::words::{self, Talk, grouped, say};
use penney::{Outcome, Pattern};
use yew::prelude::*;

/// A longer match has no room for a chip for each win.
const MOST_CHIPS: u64 = 7;

/// The wins that take the match. With the answers hidden it is a class's tally, which nothing ends.
#[hook]
fn use_match_length() -> Option<u64> {
    let is_hidden = use_look().hidden;
    use_link().first_to().ok().filter(|_| !is_hidden)
}

/// Every player's name, pattern and score. They stay while two patterns are equal, so that one
/// can be changed.
#[component]
pub fn Seats() -> Html {
    let players = use_lineup().texts.len();
    html! {
        <div class="seats">
            for player in 0..players {
                <Seat {player} {players} />
            }
        </div>
    }
}

fn seat_name(names: &Names, player: usize, players: usize) -> String {
    words::player_name(names, Door::Perform, player, players)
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
    let link = use_link();
    let first_to = use_match_length().filter(|_| players == 2);
    let name = seat_name(&names, player, players);
    let wins = session.as_ref().and_then(|session| session.now.score.get(player).copied());
    let has_begun = session.is_some_and(|session| session.now.tossed > 0);
    let pattern = lineup.pattern(player).filter(|it| it.is_plain() && it.len() <= MOST_COINS);
    let written = words::shortened(
        &words::lettered_in(&link, lineup.texts.get(player).map_or("", String::as_str)),
        24,
    );

    let onrename = dispatch.with(move |name| Choice::Name(player, name).into());
    // The host chooses by hand, since an automatic reply would reveal the trick.
    let onpick = {
        let players = lineup.everyone();
        dispatch.with(move |turned: Pattern| {
            let mut players = players.clone();
            players[player] = Ok(turned.to_expression());
            Action::Race { players, reply: false }
        })
    };
    let onpick = (!has_begun).then_some(onpick);
    html! {
        <div class={classes!("corner", words::colour(player))}>
            { name_field(player, &name, names.typed(player), &onrename) }
            if let Some((game, pattern)) = lineup.game.clone().zip(pattern) {
                <PatternCoins name={name.clone()} {pattern} {game} {onpick} />
            } else {
                <Literal class="written" text={written} />
            }
            <div class="won-so-far">
                if let Some(wins) = wins {
                    <NamedAnswer name={AnswerName::Score(player)} value={wins.to_string()}>
                        { grouped(wins) }
                    </NamedAnswer>
                    if let Some(first_to) = first_to.filter(|&wins| wins <= MOST_CHIPS) {
                        <WinChips {name} {wins} {first_to} />
                    }
                }
            </div>
        </div>
    }
}

fn name_field(player: usize, name: &str, typed: &str, onrename: &Callback<String>) -> Html {
    let size = words::width(name).ceil() as usize;
    let oninput = onrename.reform(|event: InputEvent| events::value(&event));
    html! {
        <label class="chip">
            <span aria-hidden="true">{ words::shape(player) }</span>
            <input
                type="text"
                aria-label={say!(name_field, number = player + 1)}
                size={size.to_string()}
                placeholder={name.to_owned()}
                value={typed.to_owned()}
                {oninput}
                autocomplete="off"
            />
        </label>
    }
}

/// The question, the tape, and a button for each face.
#[component]
pub fn TossEntry() -> Html {
    let link = Link::clone(&use_link());
    let session = use_session();
    let first_to = use_match_length().filter(|_| session.game.players() == 2);
    let other_match = use_other_match().0;
    let Talk { line, aside } = announcement(&session, &use_names(), first_to);
    let has_begun = session.now.tossed > 0;
    let undo = (has_begun || session.replaced.is_some()).then_some(Action::Undo);
    let restart = has_begun.then_some(Action::Restart);
    let restart_label = if first_to.is_some() { say!(new_match) } else { say!(new_tally) };
    let usual_game = link.playing(&Link::default());
    html! {
        if session.game.real_faces().is_empty() {
            <div class="talk">
                <h1>{ say!(scoreboard_no_real_toss) }</h1>
                <p>
                    <PageLink to={usual_game}>{ say!(way_usual_game) }</PageLink>
                </p>
            </div>
        } else {
            <div class="talk" role="status">
                <h1>{ line }</h1>
                <p>{ aside }</p>
                if let Some(first_to) = first_to {
                    <p class="match-length">
                        { say!(match_length, games = 2 * first_to - 1, first_to) }
                    </p>
                }
            </div>
            <LiveTape is_centred=true />
            <div class="faces">
                <RealTossButtons game={session.game.clone()} />
            </div>
            <div class="controls take-back">
                <ActionButton label={say!(undo)} action={undo} />
                { other_match.map(way_back) }
            </div>
            <ActionButton class="quiet start-again" label={restart_label} action={restart} />
        }
    }
}

fn way_back(to: Link) -> Html {
    let patterns = to.players().texts().into_iter().map(|text| words::lettered_in(&to, &text));
    let matchup = words::against(patterns.map(|text| words::shortened(&text, 12)));
    let label = say!(scoreboard_way_back, matchup);
    html! { <ActionButton {label} action={Action::Resume(to)} /> }
}

fn announcement(session: &Session, names: &Names, first_to: Option<u64>) -> Talk {
    let Session { game, now, .. } = session;
    let Some(toss) = now.tape.last() else {
        return Talk { line: say!(scoreboard_ask), aside: say!(scoreboard_set_up) };
    };
    let Some(Outcome::Win(player)) = toss.outcome else {
        let aside = words::paragraph([words::shown(game, toss), words::result(session)]);
        return Talk { line: say!(scoreboard_ask), aside };
    };
    let name = seat_name(names, player, game.players());
    if let Some(score) = first_to.and_then(|wins| now.match_result(wins))
        && now.score[..2] == score
    {
        let line = say!(scoreboard_match, name, won = score[player], lost = score[1 - player]);
        Talk { line, aside: say!(scoreboard_play_on) }
    } else {
        Talk { line: say!(goes_to_name, name), aside: words::result(session) }
    }
}
