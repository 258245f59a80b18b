//! The chance of each value of a statistic, as a bar chart.

use super::kind;
use crate::ask::Draft;
use crate::ask::lab::StatisticAnswers;
use crate::figures::common::Frame;
use crate::layout::{Axis, Picture, Plot};
use crate::model::link::AboutStatistic;
use crate::ui::Drawing;
use crate::words::{self, say};
use penney::page::approximate;
use yew::prelude::*;

pub fn distribution(about: &AboutStatistic, draft: &Draft<StatisticAnswers>, narrow: bool) -> Html {
    if draft.progress.is_some() {
        return html! { <Frame progress={draft.progress} /> };
    }
    let bars = draft.so_far.bars.iter().enumerate();
    let likeliest = bars.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(value, _)| value);
    let conclusion = say!(distribution_caption, kind = kind(about), likeliest);
    let picture = picture(about, &draft.so_far, narrow);
    html! {
        <Frame conclusion={conclusion.clone()}>
            <Drawing {picture} summary={conclusion} />
        </Frame>
    }
}

/// A bar for each value that is likely enough to see. Those from k up are in colour.
fn picture(about: &AboutStatistic, answers: &StatisticAnswers, narrow: bool) -> Picture {
    let StatisticAnswers { bars, moments, .. } = answers;
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let is_visible = |chance: &f64| *chance > tallest / 500.0;
    let first = bars.iter().position(is_visible).unwrap_or(0);
    let last = bars.iter().rposition(is_visible).unwrap_or(0);

    let title = say!(axis_statistic, kind = kind(about));
    let x = Axis::counts(first as f64 - 0.6, last as f64 + 0.6, &title);
    let y = Axis::chances(0.0, (tallest * 1.15).min(1.1), &say!(axis_chance));
    let mut plot = Plot::new(narrow, x, y);
    for (value, &chance) in bars.iter().enumerate().take(last + 1).skip(first) {
        let class = if about.k.is_none_or(|k| value >= k) { "solid p1" } else { "solid faint" };
        plot.block(class, (value as f64 - 0.4, 0.0), (value as f64 + 0.4, chance));
    }
    let mean = approximate(&moments.mean);
    plot.line("rule", &[(mean, 0.0), (mean, tallest * 1.06)]);
    plot.label("", (mean, tallest * 1.04), &say!(mean_mark, mean = words::rounded(&moments.mean)));
    plot.picture
}
