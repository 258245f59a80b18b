//! When the game ends: toss by toss and stacked by winner, or as one curve if it is long.

use super::RaceProps;
use crate::ask::lab::{OfRace, OverBy, TimelineOf};
use crate::ask::{use_answer, use_odds};
use crate::context::use_dispatch;
use crate::figures::common::{Frame, LongText, OutcomeLabel, ready};
use crate::layout::{Axis, Picture, Plot};
use crate::model::Action;
use crate::model::link::{Asking, Choice};
use crate::ui::{Drawing, Slider, use_screen};
use crate::words::{self, say};
use penney::page::{Timeline, approximate};
use penney::{Fraction, Game, Length, Outcome, limits};
use yew::prelude::*;

/// More bars than this are merged.
const MOST_BARS: usize = 100;

/// A game that is longer on average gets the curve.
const LONGEST_IN_BARS: f64 = 400.0;
const CURVE_POINTS: u64 = 60;

#[component]
pub fn WhenItEnds(RaceProps { game, about }: &RaceProps) -> Html {
    let odds = use_odds(game);
    let answers = use_answer(OfRace(game.clone(), about.clone()));
    let mean = match &ready!(odds).so_far.length {
        Length::Finite(mean) => Some(approximate(mean)),
        Length::Infinite => None,
    };
    // The slider sets `within`, and must not be taken away while its exact answer is on the way.
    let needed = answers
        .ok()
        .filter(|_| about.asking == Asking::Sure)
        .and_then(|it| Some(it.needed.clone()?.ok()??.0));
    let marked = needed.or(about.within);
    let game = game.clone();
    match mean.filter(|&mean| mean > LONGEST_IN_BARS && mean < 1e18) {
        Some(mean) => {
            html! { <Curve {game} marked={marked.unwrap_or(mean as u64)} reach={(3.0 * mean) as u64} /> }
        }
        None => {
            let marked = marked.or(mean.map(|mean| mean.round() as u64)).unwrap_or(u64::MAX);
            let least = if needed.or(about.within).is_some() {
                marked.min(limits::LIMIT as u64) as usize
            } else {
                1
            };
            html! { <InBars {game} {marked} {least} can_slide={needed.is_none()} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct CurveProps {
    game: Game,
    marked: u64,
    /// The tosses that the axis must reach.
    reach: u64,
}

#[component]
fn Curve(CurveProps { game, marked, reach }: &CurveProps) -> Html {
    let narrow = use_screen().narrow;
    let end = (*reach).max(marked + marked / 8);
    let horizons = Vec::from_iter(
        (0..=CURVE_POINTS).map(|step| end.div_ceil(CURVE_POINTS) * step).chain([*marked]),
    );
    let chances = use_answer(OverBy(game.clone(), horizons.clone()));
    let mut points = Vec::from_iter(
        horizons
            .iter()
            .zip(ready!(chances).iter())
            .map(|(&tosses, &chance)| (tosses as f64, chance)),
    );
    let mark = points.pop().unwrap_or_default();
    let unit = words::unit(game.rules());
    let x = Axis::long_counts(end as f64, &say!(axis_steps_in_game, unit));
    let mut plot = Plot::new(narrow, x, Axis::chances(0.0, 1.0, &say!(axis_chance_over)));
    plot.line("rule", &[(mark.0, 0.0), mark, (0.0, mark.1)]);
    plot.line("curve p1", &points);
    plot.dot("solid p1", mark);
    let caption = say!(curve_caption, steps = words::steps(game, *marked));
    html! { <Frame caption={caption.clone()}><Drawing picture={plot.picture} summary={caption} /></Frame> }
}

#[derive(PartialEq, Properties)]
struct BarsProps {
    game: Game,
    marked: u64,
    /// The tosses that the axis must reach.
    least: usize,
    can_slide: bool,
}

#[component]
fn InBars(BarsProps { game, marked, least, can_slide }: &BarsProps) -> Html {
    let narrow = use_screen().narrow;
    let onslide = use_dispatch().with(|tosses| Action::from(Choice::Within(tosses)));
    // Rounded up, so that moving the slider does not start the work again.
    let timeline = use_answer(TimelineOf { game: game.clone(), least: least.next_multiple_of(20) });
    let timeline = ready!(timeline);
    let within = (*marked).clamp(1, timeline.horizon() as u64) as usize;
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
            <div class="controls">
                if *can_slide {
                    <Slider label={say!(within)} least=1 most={timeline.horizon()} value={within} {onslide} />
                }
                if game.players() > 1 {
                    <span class="note">{ say!(from_the_bottom) }</span>
                    for outcome in Outcome::all(game.players()).filter(is_drawn) {
                        <OutcomeLabel game={game.clone()} {outcome} />
                    }
                }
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
