//! The lab's figures for a count or a streak.

use super::formulas::set_in;
use super::headline::{Answered, Headline, asked};
use super::simulation::{Simulator, Trial};
use super::value::{Fact, Value, refused, row};
use crate::ask::lab::{OfStatistic, StatisticAnswers};
use crate::ask::{Draft, Missing, use_draft};
use crate::export::Sheet;
use crate::figures::common::{Frame, ready};
use crate::layout::{Axis, Picture, Plot};
use crate::model::link::AboutStatistic;
use crate::model::{AnswerName, FigureName, JobProgress};
use crate::ui::{Drawing, Scroll, use_screen};
use crate::words::{self, say};
use penney::page::{Experiment, Growth, Kind, approximate, square_root};
use penney::{Moments, Reaching};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: FigureName,
    pub about: AboutStatistic,
}

#[component]
pub fn StatisticFigure(Props { name, about }: &Props) -> Html {
    let narrow = use_screen().narrow;
    let draft = use_draft(Ok(OfStatistic(about.clone())));
    if *name == FigureName::Question {
        let answer = draft.and_then(|Draft { so_far, progress, .. }| {
            answered(about, &so_far).map_err(|missing| match missing {
                Missing::Working(_) => Missing::Working(progress.unwrap_or_default()),
                refused => refused,
            })
        });
        return html! { <Headline as_read={words::statistic_as_read(about)} {answer} /> };
    }
    let Draft { so_far: answers, progress, .. } = ready!(draft);
    match name {
        FigureName::Answers => table(about, &answers, progress),
        FigureName::Simulation if about.k.is_some() && answers.reaching.is_none() => {
            html! { <Frame {progress} /> }
        }
        FigureName::Simulation => html! { <Simulator trial={trial(about, &answers)} /> },
        _ if progress.is_some() => html! { <Frame {progress} /> },
        _ => {
            let bars = &answers.bars;
            let likeliest =
                (0..bars.len()).max_by(|&a, &b| bars[a].total_cmp(&bars[b])).unwrap_or(0);
            let caption = say!(distribution_caption, kind = kind(about), likeliest);
            html! { <Frame caption={caption.clone()}><Drawing picture={picture(about, &answers, narrow)} summary={caption} /></Frame> }
        }
    }
}

/// As the catalogue names it.
fn kind(about: &AboutStatistic) -> &'static str {
    if matches!(about.statistic.kind(), Kind::Streak(_)) { "streak" } else { "count" }
}

fn answered(about: &AboutStatistic, answers: &StatisticAnswers) -> Result<Answered, Missing> {
    let (kind, mean) = (kind(about), &answers.moments.mean);
    let Some(k) = about.k else {
        return Ok(Answered {
            value: Value::Exact(mean.clone()),
            is_chance: false,
            meaning: say!(means_mean, kind),
        });
    };
    let value = Value::Exact(asked(&answers.reaching)?.at_least.clone());
    Ok(Answered {
        value,
        is_chance: true,
        meaning: say!(means_at_least, kind, k, mean = words::rounded(mean)),
    })
}

fn trial(about: &AboutStatistic, answers: &StatisticAnswers) -> Trial {
    let (statistic, kind) = (about.statistic.clone(), kind(about));
    match (about.k, &answers.reaching) {
        (Some(k), Some(Ok(reaching))) => {
            let experiment = Experiment::Statistic { statistic, at_least: Some(k as u64) };
            Trial::of_chance(experiment, &reaching.at_least, say!(fact_at_least, k))
        }
        _ => {
            let Moments { mean, variance, .. } = &answers.moments;
            Trial::of_mean(
                Experiment::Statistic { statistic, at_least: None },
                mean,
                variance,
                say!(fact_mean, kind),
            )
        }
    }
}

fn table(
    about: &AboutStatistic,
    answers: &StatisticAnswers,
    progress: Option<JobProgress>,
) -> Html {
    let Moments { mean, variance, .. } = &answers.moments;
    let mut facts = vec![
        (say!(fact_mean, kind = kind(about)), AnswerName::Mean, mean),
        (
            say!(fact_variance, deviation = words::rounded(&square_root(variance))),
            AnswerName::Variance,
            variance,
        ),
    ];
    if let (Some(k), Some(Ok(Reaching { exactly, at_least, .. }))) = (about.k, &answers.reaching) {
        facts.push((say!(fact_exactly, k), AnswerName::Exactly, exactly));
        facts.push((say!(fact_at_least, k), AnswerName::AtLeast, at_least));
    }
    let fact = |(label, name, value): (_, _, &penney::Fraction)| Fact {
        label,
        name,
        value: Value::Exact(value.clone()),
    };
    let facts = Vec::from_iter(facts.into_iter().map(fact));
    let mut rows = Vec::from_iter(facts.iter().map(Fact::row));
    if let Some(Ok(Growth { mean, variance, from })) = &answers.growth {
        let labels = match *from {
            Some(from) => [say!(fact_mean_formula, from), say!(fact_variance_formula, from)],
            None => [say!(fact_mean_rate), say!(fact_variance_rate)],
        };
        rows.extend(
            labels
                .into_iter()
                .zip([mean, variance])
                .map(|(label, formula)| row(label, set_in("n", formula))),
        );
    }
    let header = vec![say!(column_answer), say!(column_exact), say!(column_decimal)];
    let sheet =
        Callback::from(move |()| Ok(Sheet::new(header.clone(), facts.iter().map(Fact::cells))));
    html! {
        <Frame caption={words::statistic_as_read(about)} {progress} {sheet}>
            <Scroll label={say!(answers_name)}><table class="list answers figures"><tbody>{ rows }</tbody></table></Scroll>
            for remark in refused(&answers.reaching).into_iter().chain(refused(&answers.growth)) {
                <p class="note">{ remark }</p>
            }
        </Frame>
    }
}

/// A bar for each value that is likely enough to see. Those from k up are in colour.
fn picture(
    about: &AboutStatistic,
    StatisticAnswers { bars, moments, .. }: &StatisticAnswers,
    narrow: bool,
) -> Picture {
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let is_seen = |chance: &f64| *chance > tallest / 500.0;
    let (first, last) =
        (bars.iter().position(is_seen).unwrap_or(0), bars.iter().rposition(is_seen).unwrap_or(0));
    let x = Axis::counts(
        first as f64 - 0.6,
        last as f64 + 0.6,
        &say!(axis_statistic, kind = kind(about)),
    );
    let mut plot =
        Plot::new(narrow, x, Axis::chances(0.0, (tallest * 1.15).min(1.1), &say!(axis_chance)));
    for (value, &chance) in bars.iter().enumerate().take(last + 1).skip(first) {
        let class = if about.k.is_none_or(|k| value >= k) { "solid p1" } else { "solid faint" };
        plot.block(class, (value as f64 - 0.4, 0.0), (value as f64 + 0.4, chance));
    }
    let mean = approximate(&moments.mean);
    plot.line("rule", &[(mean, 0.0), (mean, tallest * 1.06)]);
    plot.label("", (mean, tallest * 1.04), &say!(mean_mark, mean = words::rounded(&moments.mean)));
    plot.picture
}
