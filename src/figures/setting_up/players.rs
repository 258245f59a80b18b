//! All the players' patterns, and the buttons that change their number.

use super::lengths::length_buttons;
use super::picker::PatternPicker;
use crate::context::{use_dispatch, use_lineup, use_link, use_look, use_names};
use crate::figures::common::{ActionButton, NamedAnswer};
use crate::model::{Action, AnswerName, Door, Lineup};
use crate::words::{self, say};
use penney::{Game, Pattern};
use yew::prelude::*;

/// More players than this get no coins.
const MOST_WITH_COINS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or(true)]
    pub offers_length: bool,
    /// Beside a stage, which has the coins and the reply.
    #[prop_or_default]
    pub only_fields: bool,
}

#[component]
pub fn Picker(&Props { offers_length, only_fields }: &Props) -> Html {
    let dispatch = use_dispatch();
    let view = use_look().view;
    let lineup = use_lineup();
    let names = use_names();
    let patterns = lineup.texts.clone();
    let players = patterns.len();
    let game = lineup.game.clone().filter(|_| players <= MOST_WITH_COINS && !only_fields);
    let name = |player| words::player_name(&names, view.door(), player, players);
    let picker = |(player, text): (usize, String)| {
        let ontype = dispatch.with(move |text| Action::TypePattern(player, text));
        let onpick = dispatch.with(move |pattern| Action::Pick(player, pattern));
        html! {
            <PatternPicker
                key={player}
                {player}
                name={name(player)}
                {text}
                game={game.clone()}
                {ontype}
                {onpick}
            >
                if player == lineup.players.len() && !only_fields {
                    <ReplyLabel />
                } else if player == 0 {
                    { game.as_ref().filter(|_| offers_length).map(length_buttons) }
                } else if players == 2 && !only_fields {
                    <BestReplyButton />
                }
            </PatternPicker>
        }
    };
    html! {
        <div class="picker">
            { for patterns.into_iter().enumerate().map(picker) }
        </div>
    }
}

#[component]
pub fn BestReplyButton() -> Html {
    let action = Action::Race { players: use_lineup().players[..1].into(), reply: true };
    let label = if use_look().hidden { say!(choose_for_me) } else { say!(column_best_reply) };
    html! { <ActionButton class="quiet" {label} {action} /> }
}

#[component]
pub fn ReplyLabel() -> Html {
    let link = use_link();
    let reply = use_lineup().reply.as_ref().map(|reply| reply.spelt(&link.faces()));
    let label = if use_look().hidden { say!(my_reply) } else { say!(best_reply) };
    html! {
        if let Some(reply) = reply {
            <NamedAnswer name={AnswerName::Reply} value={reply.clone()}>
                <span class="note">{ label }</span>
                <span class="unseen">{ " " }{ words::lettered_in(&link, &reply) }</span>
            </NamedAnswer>
        } else {
            <span class="note">{ label }</span>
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
    let mut patterns = lineup.texts.clone();
    if joint.is_none() {
        patterns.truncate(1);
    }
    let players = patterns.len();
    let blank = |(player, text): (usize, String)| {
        let name = words::player_name(&names, Door::Explore, player, players);
        let remove = if players > 1 { removal(&lineup, player) } else { None };
        let onfocusin = onfocus.reform(move |_| player);
        let ontype = dispatch.with(move |text| Action::TypePattern(player, text));
        html! {
            <span key={player} class="blank" {onfocusin}>
                if player > 0 {
                    <span>{ joint.clone() }</span>
                }
                <PatternPicker
                    {player}
                    name={name.clone()}
                    {text}
                    game={None}
                    {ontype}
                    onpick={Callback::noop()}
                >
                    if let Some(action) = remove {
                        <ActionButton
                            class="round"
                            label="×"
                            name={say!(remove_player, name)}
                            {action}
                        />
                    }
                    if player == lineup.players.len() {
                        <ReplyLabel />
                    }
                </PatternPicker>
            </span>
        }
    };
    patterns.into_iter().enumerate().map(blank).collect()
}

/// When the last pattern that was given goes, its best reply stays as a player like any other.
fn removal(lineup: &Lineup, player: usize) -> Option<Action> {
    let mut players = lineup.players.clone();
    let is_reply = player == players.len();
    if !is_reply {
        _ = players.remove(player);
    }
    if players.is_empty() {
        Some(Action::race([lineup.reply.as_ref()?]))
    } else {
        Some(Action::Race { players, reply: lineup.wants_reply && !is_reply })
    }
}

#[component]
pub fn MorePlayers() -> Html {
    let lineup = use_lineup();
    let Lineup { players, wants_reply, game, most_players, .. } = &*lineup;
    let has_room = players.len() + usize::from(*wants_reply) < *most_players;
    let added = match game.as_ref().and_then(unused_pattern) {
        Some(newcomer) => {
            let players = players.iter().cloned().chain([Ok(newcomer.to_expression())]).collect();
            Action::Race { players, reply: *wants_reply }
        }
        None => Action::TypePattern(players.len(), String::new()),
    };
    // In a full game the best reply takes the last player's place.
    let kept = if has_room { players.len() } else { (players.len() - 1).max(1) };
    let replied = Action::Race { players: players[..kept].into(), reply: true };
    let add_player = has_room.then_some(added);
    let add_reply = (!wants_reply).then_some(replied);
    html! {
        <div class="controls more-players">
            <ActionButton class="quiet" label={say!(add_player)} action={add_player} />
            <ActionButton class="quiet" label={say!(add_best_reply)} action={add_reply} />
        </div>
    }
}

/// A short pattern that could join the game, as long as player 1's if there is one.
fn unused_pattern(game: &Game) -> Option<Pattern> {
    let length = game.pattern(0).len();
    let lengths = (1..=length.min(5)).rev().chain(length + 1..=5);
    lengths
        .filter_map(|length| game.all_patterns(length, 1300))
        .flatten()
        .find(|pattern| game.joined_by(pattern.clone()).is_ok())
}
