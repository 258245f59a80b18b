//! All the players' patterns, and the buttons that change their length and number.

use super::picker::PatternPicker;
use crate::context::{use_dispatch, use_lineup, use_look, use_names};
use crate::figures::common::{ActionButton, MOST_COINS, NamedAnswer};
use crate::model::{Action, AnswerName, Lineup, View, link};
use crate::words::{self, say};
use penney::{Game, Table};
use yew::prelude::*;

/// More players than this get no coins.
const MOST_WITH_COINS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A list of fields that can grow, in place of coins.
    #[prop_or_default]
    pub as_fields: bool,
}

#[component]
pub fn Picker(&Props { as_fields }: &Props) -> Html {
    let dispatch = use_dispatch();
    let view = use_look().view;
    let lineup = use_lineup();
    let names = use_names();
    let patterns = lineup.patterns();
    let players = patterns.len();
    let game = lineup.game.clone().filter(|_| !as_fields && players <= MOST_WITH_COINS);
    let name = |player| match (view, players) {
        // There the reader is the one who replies.
        (View::Hustle, 2) if names.get(player).is_none() => {
            if player == 0 {
                say!(column_opening)
            } else {
                say!(column_reply)
            }
        }
        _ => words::player_name(&names, player, if as_fields { usize::MAX } else { players }),
    };
    html! {
        <div class={classes!("picker", as_fields.then_some("fields"))}>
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
                    } else if as_fields && lineup.fields.len() > 1 {
                        <ActionButton class="round" label="×" name={say!(remove_player, name = name(player))} action={without(&lineup, player)} />
                    } else if !as_fields && player == 0 {
                        { game.as_ref().map(length_buttons) }
                    } else if !as_fields && players == 2 {
                        <ActionButton class="quiet" label={say!(column_best_reply)} action={Action::against_best_reply(lineup.fields[0].clone())} />
                    }
                </PatternPicker>
            }
            if as_fields {
                { more_players(&lineup) }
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
    let label = if use_look().hidden { say!(my_reply) } else { say!(best_reply) };
    html! {
        if let Some(reply) = reply {
            <NamedAnswer name={AnswerName::Reply} value={reply.clone()}>
                <span class="note">{ label }</span><span class="unseen">{ " " }{ reply.as_str() }</span>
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
        if length <= MOST_COINS {
            <div class="controls">
                <span class="note">{ say!(length_beside_field) }</span>
                <ActionButton class="round" label="−" name={say!(shorter)} action={resize(length - 1)} />
                <ActionButton class="round" label="+" name={say!(longer)} action={resize(length + 1)} />
            </div>
        }
    }
}

fn without(lineup: &Lineup, player: usize) -> Action {
    let mut patterns = lineup.fields.clone();
    patterns.remove(player);
    Action::Race { patterns, reply: lineup.wants_reply }
}

fn more_players(Lineup { fields, wants_reply, game, most_players, .. }: &Lineup) -> Html {
    let has_room = fields.len() + usize::from(*wants_reply) < *most_players;
    let newcomer = game.as_ref().and_then(unused_pattern).unwrap_or_default();
    let added =
        Action::Race { patterns: [fields.clone(), vec![newcomer]].concat(), reply: *wants_reply };
    // In a full game the best reply takes the last player's place.
    let kept = if *wants_reply || has_room { fields.len() } else { (fields.len() - 1).max(1) };
    let toggled = Action::Race { patterns: fields[..kept].into(), reply: !wants_reply };
    html! {
        <div class="controls">
            <ActionButton label={say!(add_player)} action={has_room.then_some(added)} />
            <ActionButton label={say!(add_best_reply)} pressed={*wants_reply} action={toggled} />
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
