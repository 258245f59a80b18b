//! How fair the toss is.

use super::RangeProps;
use crate::context::use_link;
use crate::figures::common::{Frame, NamedAnswer, PageLink};
use crate::layout::{Axis, Plot};
use crate::model::link::{Key, Range};
use crate::model::{Action, AnswerName, View};
use crate::ui::{Drawing, Sentence, Typeset, use_screen};
use crate::words::{self, say, slot};
use penney::nocoin;
use penney::page::approximate;
use yew::prelude::*;

#[component]
pub fn ChanceOfHeads(RangeProps { range }: &RangeProps) -> Html {
    let heads = range.chance_of_heads();
    let rounded = words::decimal(&heads, heads.denom().bits() as usize * 3 / 10 + 3);
    let text = match range {
        Range::UpTo(largest) => say!(heads_up_to, largest, chance = slot(0), rounded),
        Range::Birthdays => say!(heads_by_birthdays, chance = slot(0), rounded),
    };
    let mut adapted = use_link().with_chance(&heads);
    adapted.link = adapted.link.without(&[Key::Range, Key::Numbers]).in_view(View::Play);
    let [real, even] = [Range::Birthdays, Range::DAYS_OF_THE_MONTH]
        .map(|range| words::decimal(&range.chance_of_heads(), 5));
    html! {
        <div class="stack">
            <p class="verdict">
                <Sentence {text}>
                    <NamedAnswer name={AnswerName::Heads} value={heads.to_string()}><Typeset value={heads.clone()} /></NamedAnswer>
                </Sentence>
            </p>
            <div class="controls"><PageLink class="pill" to={adapted.link.clone()} action={Action::Adapt(adapted)}>{ say!(play_with_this_coin) }</PageLink></div>
            <p>{ say!(birthdays_are_uneven, real, even) }</p>
        </div>
    }
}

#[component]
pub fn Excess() -> Html {
    const WEEKDAYS: u64 = 7;
    const MONTHS: u64 = 12;
    const DAYS: u64 = 31;
    let x = Axis::counts(0.0, DAYS as f64 + 1.0, &say!(axis_largest_number));
    let mut plot =
        Plot::new(use_screen().narrow, x, Axis::chances(0.48, 0.64, &say!(axis_chance_of_heads)));
    let point = |largest: u64| (largest as f64, approximate(&nocoin::heads(largest)));
    plot.line("rule", &[(0.0, 0.5), (DAYS as f64 + 1.0, 0.5)]);
    plot.line("curve", &Vec::from_iter((2..=DAYS).map(point)));
    let named = [
        (2, "n = 2".into()),
        (WEEKDAYS, say!(excess_weekdays)),
        (MONTHS, say!(excess_months)),
        (DAYS, say!(excess_days)),
    ];
    for (largest, name) in named {
        let (across, chance) = point(largest);
        plot.dot("solid", (across, chance));
        plot.label(
            "",
            (across + 2.0, chance + if largest == WEEKDAYS { 0.006 } else { 0.0 }),
            &name,
        );
    }
    let [weekdays, months, days] =
        [WEEKDAYS, MONTHS, DAYS].map(|largest| nocoin::excess(largest).to_string());
    let caption = say!(excess_caption, weekdays, months, days);
    html! { <Frame caption={caption.clone()}><Drawing picture={plot.picture} summary={caption} /></Frame> }
}
