//! All the players' patterns, and the buttons that change their length and number.

use super::picker::PatternPicker;
use crate::context::{use_dispatch, use_lineup, use_link, use_look, use_names};
use crate::figures::common::{ActionButton, MOST_COINS, NamedAnswer};
use crate::model::{Action, AnswerName, Lineup, View, link};
use crate::words::{self, say};
use penney::{Game, Table};
use yew::prelude::*;

/// More players than this get no coins.
const MOST_WITH_COINS: usize = 4;

#[component]
pub fn Picker() -> Html {
    let dispatch = use_dispatch();
    let view = use_look().view;
    let lineup = use_lineup();
    let names = use_names();
    let patterns = lineup.patterns();
    let players = patterns.len();
    let game = lineup.game.clone().filter(|_| players <= MOST_WITH_COINS);
    let name = |player| match (view, players) {
        // There the reader is the one who replies.
        (View::Hustle, 2) if names.get(player).is_none() => {
            if player == 0 {
                say!(column_opening)
            } else {
                say!(column_reply)
            }
        }
        _ => words::player_name(&names, player, players),
    };
    html! {
        <div class="picker">
            for (player, text) in patterns.into_iter().enumerate() {
                <PatternPicker
                    key={player}
                    {player}
                    name={name(player)}
                    {text}
                    game={game.clone()}
                    ontype={dispatch.with(move |text| Action::TypePattern(player, text))}
                    onpick={dispatch.with(move |text| Action::Pick(player, text))}
                >
                    if player == lineup.fields.len() {
                        <ReplyLabel reply={lineup.reply.clone()} />
                    } else if player == 0 {
                        { game.as_ref().map(length_buttons) }
                    } else if players == 2 {
                        <ActionButton class="quiet" label={say!(column_best_reply)} action={Action::against_best_reply(lineup.fields[0].clone())} />
                    }
                </PatternPicker>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ReplyLabelProps {
    reply: Option<String>,
}

#[component]
fn ReplyLabel(ReplyLabelProps { reply }: &ReplyLabelProps) -> Html {
    let link = use_link();
    let label = if use_look().hidden { say!(my_reply) } else { say!(best_reply) };
    html! {
        if let Some(reply) = reply {
            <NamedAnswer name={AnswerName::Reply} value={reply.clone()}>
                <span class="note">{ label }</span><span class="unseen">{ " " }{ words::lettered_in(&link, reply) }</span>
            </NamedAnswer>
        } else {
            <span class="note">{ label }</span>
        }
    }
}

fn length_buttons(game: &Game) -> Html {
    let length = game.pattern(0).len();
    let resize = |length| {
        let is_offered =
            (2..=MOST_COINS).contains(&length) && link::resized(game, length).is_some();
        is_offered.then_some(Action::Resize(length))
    };
    html! {
        if length <= MOST_COINS && game.pattern(0).is_plain() {
            <div class="controls">
                <span class="note">{ say!(length_beside_field) }</span>
                <ActionButton class="round" label="−" name={say!(shorter)} action={resize(length - 1)} />
                <ActionButton class="round" label="+" name={say!(longer)} action={resize(length + 1)} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct InLineProps {
    /// What stands between two patterns. With none there is only player 1's.
    pub joint: Option<AttrValue>,
    /// Told whose field has taken the focus.
    pub onfocus: Callback<usize>,
}

/// The patterns as blanks in a sentence, each of which can be taken out.
#[component]
pub fn PlayersInLine(InLineProps { joint, onfocus }: &InLineProps) -> Html {
    let dispatch = use_dispatch();
    let lineup = use_lineup();
    let names = use_names();
    let mut patterns = lineup.patterns();
    patterns.truncate(if joint.is_some() { usize::MAX } else { 1 });
    let players = patterns.len();
    let blank = |(player, text): (usize, String)| {
        let name = words::player_name(&names, player, usize::MAX);
        let removal = (players > 1).then(|| without(&lineup, player)).flatten();
        html! {
            <span key={player} class="blank" onfocusin={onfocus.reform(move |_| player)}>
                if player > 0 {
                    <span>{ joint.clone() }</span>
                }
                <PatternPicker {player} name={name.clone()} {text} game={None} ontype={dispatch.with(move |text| Action::TypePattern(player, text))} onpick={Callback::noop()}>
                    if let Some(action) = removal {
                        <ActionButton class="round" label="×" name={say!(remove_player, name)} {action} />
                    }
                    if player == lineup.fields.len() {
                        <ReplyLabel reply={lineup.reply.clone()} />
                    }
                </PatternPicker>
            </span>
        }
    };
    patterns.into_iter().enumerate().map(blank).collect()
}

/// When the last pattern that was given goes, its best reply stays as a player like any other.
fn without(lineup: &Lineup, player: usize) -> Option<Action> {
    let mut patterns = lineup.fields.clone();
    let is_reply = player == patterns.len();
    if !is_reply {
        patterns.remove(player);
    }
    Some(match patterns.is_empty() {
        true => Action::Race { patterns: vec![lineup.reply.clone()?], reply: false },
        false => Action::Race { patterns, reply: lineup.wants_reply && !is_reply },
    })
}

#[component]
pub fn MorePlayers() -> Html {
    let lineup = use_lineup();
    let Lineup { fields, wants_reply, game, most_players, .. } = &*lineup;
    let has_room = fields.len() + usize::from(*wants_reply) < *most_players;
    let newcomer = game.as_ref().and_then(unused_pattern).unwrap_or_default();
    let added =
        Action::Race { patterns: [fields.clone(), vec![newcomer]].concat(), reply: *wants_reply };
    // In a full game the best reply takes the last player's place.
    let kept = if has_room { fields.len() } else { (fields.len() - 1).max(1) };
    let replied = Action::Race { patterns: fields[..kept].into(), reply: true };
    html! {
        <div class="controls more-players">
            <ActionButton label={say!(add_player)} action={has_room.then_some(added)} />
            <ActionButton label={say!(add_best_reply)} action={(!wants_reply).then_some(replied)} />
        </div>
    }
}

/// A short pattern that could join the game, as long as player 1's if there is one.
fn unused_pattern(game: &Game) -> Option<String> {
    let length = game.pattern(0).len();
    let lengths = (1..=length.min(5)).rev().chain(length + 1..=5);
    let mut all = lengths.filter_map(|length| game.all_patterns(length, 1300)).flatten();
    all.find(|pattern| game.joined_by(pattern.clone()).is_ok())
        .map(|pattern| game.coin().spell(&pattern))
}

/// A button for each length whose table can be drawn.
#[component]
pub fn TableLengths() -> Html {
    let Some(game) = use_lineup().game.clone() else { return Html::default() };
    let most = Table::most_patterns(&game);
    let is_drawn = |&length: &usize| {
        game.all_patterns(length, most).is_some() && link::resized(&game, length).is_some()
    };
    html! {
        <div class="controls">
            <span class="note">{ say!(length) }</span>
            <div class="segments">
                for length in (2..=10).filter(is_drawn) {
                    <ActionButton label={length.to_string()} pressed={length == game.pattern(0).len()} action={Action::Resize(length)} />
                }
            </div>
        </div>
    }
}
