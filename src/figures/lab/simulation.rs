//! Many games, really played.

use super::ClosingIn;
use crate::ask::questions::Simulate;
use crate::ask::{Draft, use_draft, use_odds};
use crate::context::{use_dispatch, use_look, use_session};
use crate::figures::common::{ActionButton, Frame, Tally, ready};
use crate::model::link::Choice;
use crate::model::{Action, Stopped};
use crate::ui::{Menu, MenuItem};
use crate::words::{self, say};
use penney::page::{approximate, grouped};
use penney::{Game, Simulation};
use yew::prelude::*;

/// A longer game would take too long even once.
const LONGEST_GAME: f64 = 1e10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub games: u64,
}

#[component]
pub fn Simulator(Props { game, games }: &Props) -> Html {
    let is_in_view = use_look().is_in_view();
    let session = use_session();
    let seed = session.seed;
    let odds = use_odds(game).map(|odds| odds.so_far);
    let can_play = odds.as_ref().is_ok_and(|odds| odds.can_play(1, LONGEST_GAME));
    let running = use_draft(Ok(Simulate {
        game: game.clone(),
        games: if can_play { *games } else { 0 },
        seed,
    }));
    let odds = ready!(odds);
    let draft = match session.stopped.clone() {
        Some(Stopped { so_far, milliseconds }) => Draft { so_far, milliseconds, progress: None },
        None => ready!(running),
    };
    let simulation = &draft.so_far;
    let tally =
        html! { <Tally game={game.clone()} odds={&odds} counts={simulation.counts.clone()} /> };
    if !can_play {
        return html! { <Frame caption={say!(simulation_too_long)}>{ tally }</Frame> };
    }

    let player = odds.favourite().unwrap_or(0);
    let stages = simulation.history.iter().chain([&simulation.counts]);
    let stages = Vec::from_iter(stages.map(|counts| (counts[player], counts.iter().sum())));
    let caption = caption(&draft, &words::called(game, player), seed);
    let (label, action) = match (draft.progress, games) {
        (Some(_), _) => {
            let stopped = Stopped { so_far: simulation.clone(), milliseconds: draft.milliseconds };
            (say!(stop), Action::StopSimulation(stopped))
        }
        (_, 0) => (say!(simulate_a_million), Choice::Games(1_000_000).into()),
        _ => (say!(simulate_again), Action::Restart),
    };
    html! {
        <Frame caption={caption.clone()} progress={draft.progress}>
            <div class="controls">
                <ActionButton class="primary" {label} {action} />
                <GamesMenu chosen={*games} />
            </div>
            <ClosingIn
                game={game.clone()}
                {player}
                chance={approximate(&odds.wins[player])}
                {stages}
                most={if *games == 0 { simulation.games().max(1000) } else { *games }}
                summary={caption}
            />
            if is_in_view {
                { tally }
            }
        </Frame>
    }
}

fn caption(draft: &Draft<Simulation>, pattern: &str, seed: u64) -> String {
    let seed = seed.to_string();
    match draft.so_far.games() {
        0 if draft.progress.is_some() => say!(simulation_first_game),
        0 => say!(simulation_invitation, pattern),
        count if draft.milliseconds < 50.0 => say!(simulation_played, count, seed),
        count => {
            let speed = (count as f64 * 1000.0 / draft.milliseconds) as u64;
            let rounding = 10u64.pow(speed.max(1).ilog10().saturating_sub(1));
            say!(simulation_played_at, count, seed, speed = speed / rounding * rounding)
        }
    }
}

#[derive(PartialEq, Properties)]
struct GamesMenuProps {
    chosen: u64,
}

#[component]
fn GamesMenu(&GamesMenuProps { chosen }: &GamesMenuProps) -> Html {
    let onchoose = use_dispatch().with(|games| Action::from(Choice::Games(games)));
    let mut counts = Vec::from_iter((0..=12).map(|power| 10u64.pow(power)));
    if !counts.contains(&chosen) {
        counts.insert(0, chosen);
    }
    let item = |count: u64| MenuItem {
        value: count,
        name: count.to_string(),
        label: if count == 0 { say!(simulation_choose) } else { grouped(count) },
        is_chosen: count == chosen,
    };
    html! { <Menu<u64> label={say!(simulation_games)} items={Vec::from_iter(counts.into_iter().map(item))} {onchoose} /> }
}
