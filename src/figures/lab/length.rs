//! When the game ends, stacked by winner.

use crate::ask::questions::TimelineOf;
use crate::ask::{use_answer, use_odds};
use crate::context::use_dispatch;
use crate::figures::common::{Frame, LongText, OutcomeLabel, ready};
use crate::layout::{Axis, Picture, Plot};
use crate::model::Action;
use crate::model::link::Choice;
use crate::ui::{Drawing, Slider, use_screen};
use crate::words::{self, say};
use penney::page::{Timeline, approximate};
use penney::{Fraction, Game, Length, Outcome};
use yew::prelude::*;

/// More bars than this are merged.
const MOST_BARS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// With none, the mean length.
    pub within: Option<usize>,
}

#[component]
pub fn WhenItEnds(Props { game, within }: &Props) -> Html {
    let narrow = use_screen().narrow;
    let onslide = use_dispatch().with(|tosses| Action::from(Choice::Within(tosses)));
    let odds = use_odds(game);
    // Rounded up, so that moving the slider does not start the work again.
    let least = within.unwrap_or(1).next_multiple_of(20);
    let timeline = use_answer(TimelineOf { game: game.clone(), least });
    let timeline = ready!(timeline);
    let mean = match &ready!(odds).so_far.length {
        Length::Finite(mean) => approximate(mean).round() as usize,
        Length::Infinite => usize::MAX,
    };
    let within = within.unwrap_or(mean).clamp(1, timeline.horizon());
    let bars = Bars::new(&timeline);
    let chance = timeline.within(within);
    let unit = words::unit(game.rules());
    let steps = words::steps(game, within as u64);
    let (by, on) = (exact(&chance), exact(&timeline.on(within)));
    let caption = match game.limit() {
        Some(_) => say!(decided_within, steps, unit, by, on),
        None => say!(over_within, steps, unit, by, on),
    };
    let is_drawn =
        |outcome: &Outcome| bars.heights.iter().any(|bar| bar[outcome.slot(game.players())] > 0.0);
    html! {
        <Frame caption={caption.clone()}>
            <Drawing picture={bars.picture(game, within, narrow)} summary={caption} />
            <div class="chances">
                <span class="note">{ say!(from_the_bottom) }</span>
                for outcome in Outcome::all(game.players()).filter(is_drawn) {
                    <OutcomeLabel game={game.clone()} {outcome} />
                }
            </div>
            <div class="controls">
                <Slider label={say!(within)} least=1 most={timeline.horizon()} value={within} {onslide} />
                if !words::is_short(&chance) {
                    <LongText label={say!(exactly)} text={chance.to_string()} />
                }
            </div>
        </Frame>
    }
}

fn exact(chance: &Fraction) -> String {
    if words::is_short(chance) {
        format!("{chance} ({})", words::percent(chance))
    } else {
        words::decimal(chance, 6)
    }
}

struct Bars {
    horizon: usize,
    /// How many tosses each bar stands for.
    width: usize,
    /// For each bar, the mean chance of each outcome on one of its tosses.
    heights: Vec<Vec<f64>>,
}

impl Bars {
    fn new(timeline: &Timeline) -> Self {
        let width = timeline.horizon().div_ceil(MOST_BARS);
        let mean = |tosses: &[Vec<f64>]| {
            let total = |slot: usize| tosses.iter().map(|toss| toss[slot]).sum::<f64>();
            (0..tosses[0].len()).map(|slot| total(slot) / tosses.len() as f64).collect()
        };
        Self {
            horizon: timeline.horizon(),
            width,
            heights: timeline.bars().chunks(width).map(mean).collect(),
        }
    }

    fn picture(&self, game: &Game, within: usize, narrow: bool) -> Picture {
        let unit = words::unit(game.rules());
        let tallest = self.heights.iter().map(|bar| bar.iter().sum()).fold(0.0, f64::max);
        let top = if tallest > 1e-290 { tallest * 1.08 } else { 1.0 };
        let x = Axis::counts(0.4, self.horizon as f64 + 0.6, &say!(axis_steps_in_game, unit));
        let mut plot =
            Plot::new(narrow, x, Axis::chances(0.0, top, &say!(axis_chance_of_ending, unit)));
        plot.block("panel", (0.4, 0.0), (within as f64 + 0.5, 1.0));
        plot.picture.send_to_back();
        for (place, bar) in self.heights.iter().enumerate() {
            let left = (place * self.width) as f64 + 0.6;
            let mut bottom = 0.0;
            for (slot, &chance) in
                bar.iter().enumerate().filter(|&(_, &chance)| chance > tallest / 500.0)
            {
                let class = format!(
                    "solid {}",
                    if slot < game.players() { words::colour(slot) } else { "" }
                );
                plot.block(
                    &class,
                    (left, bottom),
                    (left + self.width as f64 - 0.2, bottom + chance),
                );
                bottom += chance;
            }
        }
        plot.picture
    }
}
