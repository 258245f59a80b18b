//! Many games, really played.

use super::ClosingIn;
use crate::ask::lab::Simulate;
use crate::ask::{Draft, use_draft};
use crate::context::{use_dispatch, use_link, use_look, use_session};
use crate::figures::common::{ActionButton, Frame, NamedAnswer, Tally, ready};
use crate::model::link::Choice;
use crate::model::{Action, AnswerName, Shared, Stopped};
use crate::ui::{Menu, MenuItem};
use crate::words::{self, grouped, say};
use penney::page::{Experiment, Stage, approximate, from_float, square_root};
use penney::{Fraction, Game, Odds, Simulation, ratio};
use yew::prelude::*;

/// A longer game would take too long even once.
const LONGEST_GAME: f64 = 1e10;

const MILLION: u64 = 1_000_000;
/// The tosses that the first press of the button may take: a few seconds' worth at the slowest.
const FIRST_RUN_TOSSES: f64 = 1e8;

/// An experiment, and the exact answer that its mean should close on.
#[derive(Clone, PartialEq)]
pub struct Trial {
    pub experiment: Experiment,
    pub label: String,
    /// To twelve places, which is more than any simulation can tell.
    pub exact: Fraction,
    /// Of one game's measure. `None` for a chance, which has its own.
    pub deviation: Option<f64>,
    /// The player whose wins are followed, where nothing else is measured.
    pub wins_of: Option<usize>,
}

impl Trial {
    pub fn of_chance(experiment: Experiment, chance: &Fraction, label: String) -> Self {
        Self {
            experiment,
            label,
            exact: from_float(approximate(chance)),
            deviation: None,
            wins_of: None,
        }
    }

    pub fn of_mean(
        experiment: Experiment,
        mean: &Fraction,
        variance: &Fraction,
        label: String,
    ) -> Self {
        Self {
            deviation: Some(approximate(&square_root(variance))),
            ..Self::of_chance(experiment, mean, label)
        }
    }

    /// The sum so far, and the games.
    fn tally(&self, Stage { counts, measured }: &Stage) -> (u64, u64) {
        (self.wins_of.map_or(*measured, |player| counts[player]), counts.iter().sum())
    }

    /// Both numbers, to a place or two beyond where chance should make them differ.
    fn comparison(&self, (sum, games): (u64, u64)) -> String {
        let exact = approximate(&self.exact);
        let deviation = self.deviation.unwrap_or_else(|| (exact * (1.0 - exact)).sqrt());
        let reach = 1.96 * deviation / (games as f64).sqrt();
        let places =
            if reach > 0.0 { (1.0 - reach.log10()).ceil().clamp(0.0, 12.0) as usize } else { 0 };
        let [simulated, exact, reach] = [&ratio(sum, games), &self.exact, &from_float(reach)]
            .map(|value| words::fixed_places(value, places));
        say!(simulation_comparison, label = self.label, simulated, exact, reach)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trial: Trial,
    /// Where the experiment is a race.
    #[prop_or_default]
    pub odds: Option<Shared<Odds>>,
}

#[component]
pub fn Simulator(Props { trial, odds }: &Props) -> Html {
    let is_in_view = use_look().is_in_view();
    let (session, link) = (use_session(), use_link());
    let (seed, asked) = (session.seed, link.games());
    let can_play = odds.as_ref().is_none_or(|odds| odds.can_play(1, LONGEST_GAME));
    let games = *asked.as_ref().ok().filter(|_| can_play).unwrap_or(&0);
    let running = use_draft(Ok(Simulate { experiment: trial.experiment.clone(), games, seed }));
    ready!(asked);
    let experiment = link.experiment_name();
    let draft = match session.stopped.clone().filter(|stopped| stopped.experiment == experiment) {
        Some(Stopped { so_far, milliseconds, .. }) => {
            Draft { so_far, milliseconds, progress: None }
        }
        None => ready!(running),
    };
    let (simulation, game) = (&draft.so_far, trial.experiment.game());
    // One pattern wins every game that it ends, which only a script needs to be told.
    let score = match odds {
        Some(_) if game.is_a_wait() => {
            html! { <NamedAnswer name={AnswerName::Score(0)} value={simulation.counts[0].to_string()}><></></NamedAnswer> }
        }
        Some(odds) => {
            html! { <Tally game={game.clone()} {odds} counts={simulation.counts.clone()} /> }
        }
        None => Html::default(),
    };
    if !can_play {
        return html! { <Frame caption={say!(simulation_too_long)}>{ score }</Frame> };
    }

    let now = trial.tally(&simulation.now());
    let stages =
        Vec::from_iter(simulation.history.iter().map(|stage| trial.tally(stage)).chain([now]));
    let caption = caption(&draft, seed);
    let (label, action) = match (draft.progress, games) {
        (Some(_), _) => {
            let stopped = Stopped {
                so_far: simulation.clone(),
                milliseconds: draft.milliseconds,
                experiment,
            };
            (say!(stop), Action::StopSimulation(stopped))
        }
        (_, 0) => match first_run(game, odds.as_deref()) {
            MILLION => (say!(simulate_a_million), Choice::Games(MILLION).into()),
            count => (say!(simulate_so_many, count), Choice::Games(count).into()),
        },
        _ => (say!(simulate_again), Action::Restart),
    };
    html! {
        <Frame caption={caption.clone()} progress={draft.progress}>
            <div class="controls">
                <ActionButton class="primary" {label} {action} />
                <GamesMenu chosen={games} />
            </div>
            <ClosingIn
                title={trial.label.clone()}
                player={trial.wins_of.unwrap_or(0)}
                exact={approximate(&trial.exact)}
                deviation={trial.deviation}
                {stages}
                most={if games == 0 { simulation.games().max(1000) } else { games }}
                summary={caption}
            />
            if now.1 > 0 {
                <p class="comparison">{ trial.comparison(now) }</p>
            }
            if is_in_view {
                { score }
            }
        </Frame>
    }
}

/// A million games, or as many of a long game as are soon played.
fn first_run(game: &Game, odds: Option<&Odds>) -> u64 {
    let is_quick = |&games: &u64| match odds {
        Some(odds) => odds.can_play(games, FIRST_RUN_TOSSES),
        None => games as f64 * game.limit().unwrap_or(1) as f64 <= FIRST_RUN_TOSSES,
    };
    (0..=6).rev().map(|power| 10u64.pow(power)).find(is_quick).unwrap_or(1)
}

fn caption(draft: &Draft<Simulation>, seed: u64) -> String {
    let seed = seed.to_string();
    match draft.so_far.games() {
        0 if draft.progress.is_some() => say!(simulation_first_game),
        0 => say!(simulation_invitation),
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
