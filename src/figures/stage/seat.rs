//! A player's place at the stage: their coins, which turn over, their wins and their chance.

use crate::ask::use_odds;
use crate::context::{use_dispatch, use_lineup, use_link, use_look, use_names, use_session};
use crate::figures::common::{Chip, MOST_COINS, NamedAnswer, WithGame};
use crate::figures::setting_up::{BestReplyButton, PatternCoins, ReplyLabel, length_buttons};
use crate::model::{Action, AnswerName, Door, Lineup};
use crate::ui::Literal;
use crate::words::{self, grouped, say};
use num_traits::Zero;
use penney::{Outcome, Pattern, ratio};
use yew::prelude::*;

/// The patterns of a larger crowd are written out.
const MOST_WITH_COINS: usize = 4;

/// A player's pattern, unless it has to be written out.
pub fn as_coins(lineup: &Lineup, player: usize) -> Option<Pattern> {
    let has_room = lineup.texts.len() <= MOST_WITH_COINS;
    lineup.pattern(player).filter(|it| has_room && it.is_plain() && it.len() <= MOST_COINS)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub player: usize,
}

/// It needs no game, so a tap that makes two patterns equal can be taken back by another.
#[component]
pub fn Seat(&Props { player }: &Props) -> Html {
    let lineup = use_lineup();
    let link = use_link();
    let players = lineup.texts.len();
    let name = words::player_name(&use_names(), Door::Play, player, players);
    let onpick = use_dispatch().with(move |pattern| Action::Pick(player, pattern));
    let game = lineup.game.clone().filter(|_| players <= MOST_WITH_COINS);
    let drawn = as_coins(&lineup, player);
    let length = drawn.as_ref().map(|pattern| format!("of-{}", pattern.len()));
    let typed = lineup.texts.get(player).map_or("", String::as_str);
    let text = words::shortened(&words::lettered_in(&link, typed), 24);
    html! {
        <div class={classes!("corner", "player-seat", words::colour(player), length)}>
            <Chip {player} text={name.clone()} />
            <div class="held-pattern">
                if let Some((pattern, game)) = drawn.zip(game.clone()) {
                    <PatternCoins {name} {pattern} {game} {onpick} />
                } else {
                    <Literal class="spelt" {text} />
                }
            </div>
            <div class="adjust">
                if player == lineup.players.len() {
                    <ReplyLabel />
                } else if player == 0 {
                    { game.as_ref().map(length_buttons) }
                } else if players == 2 {
                    <BestReplyButton />
                }
            </div>
            <div class="standing">
                <WithGame quiet=true>
                    <Standing outcome={Outcome::Win(player)} />
                </WithGame>
            </div>
        </div>
    }
}

/// A tie and a game with no winner, where they can happen.
#[component]
pub fn Undecided() -> Html {
    let hidden = use_look().hidden;
    let session = use_session();
    let game = &session.game;
    let Ok(odds) = use_odds(game) else { return Html::default() };
    let is_listed = |&outcome: &Outcome| {
        let has_happened = session.now.score[outcome.slot(game.players())] > 0;
        has_happened || (!hidden && !odds.so_far.chance(outcome).is_zero())
    };
    html! {
        for outcome in [Outcome::Tie, Outcome::NoWinner].into_iter().filter(is_listed) {
            <div class="undecided">
                <strong>{ words::outcome(game, outcome) }</strong>
                <Standing {outcome} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct StandingProps {
    outcome: Outcome,
}

/// How often an outcome has happened, and how often it should.
#[component]
fn Standing(&StandingProps { outcome }: &StandingProps) -> Html {
    let look = use_look();
    let session = use_session();
    let Ok(odds) = use_odds(&session.game) else { return Html::default() };
    let odds = odds.so_far;
    let players = session.game.players();
    // For a moment after a change, the seats can be ahead of the session.
    if matches!(outcome, Outcome::Win(player) if player >= players) {
        return Html::default();
    }
    let chance = odds.chance(outcome);
    let count = session.now.score[outcome.slot(players)];
    let share = match session.now.games() {
        0 => say!(seat_so_far),
        games => say!(seat_share, percent = words::whole_percent(&ratio(count, games))),
    };
    html! {
        <>
            <p>
                if let Outcome::Win(player) = outcome {
                    <NamedAnswer name={AnswerName::Score(player)} value={count.to_string()}>
                        { grouped(count) }
                    </NamedAnswer>
                } else {
                    <Literal text={grouped(count)} />
                }
                <span class="note">{ " " }{ share }</span>
            </p>
            if !look.hidden {
                <p>
                    <NamedAnswer
                        name={AnswerName::Chance(outcome)}
                        value={words::machine(chance, &odds)}
                    >
                        { look.chance(chance) }
                    </NamedAnswer>
                    <span class="note">{ " " }{ say!(seat_chance) }</span>
                </p>
            }
        </>
    }
}
