//! The groups' results against the exact chance.

use super::{group_name, sheet, use_sound_results};
use crate::ask::questions::{DemonstrationOf, OddsOf};
use crate::ask::{use_answer, use_follow_up};
use crate::context::use_look;
use crate::figures::common::{Frame, GameProps, NamedAnswer, OutcomeLabel, between_two, ready};
use crate::figures::lab::ClosingIn;
use crate::layout::{Axis, Picture, Plot};
use crate::model::AnswerName;
use crate::model::results::Results;
use crate::ui::{Drawing, use_screen};
use crate::words::{self, say};
use penney::page::{Demonstration, Sample, from_float, grouped};
use penney::{Game, Outcome, limits};
use yew::prelude::*;

#[component]
pub fn Comparison(GameProps { game }: &GameProps) -> Html {
    let look = use_look();
    let screen = use_screen();
    let odds = use_follow_up(between_two(game).map(OddsOf));
    let demonstration = use_follow_up(odds.clone().map(DemonstrationOf));
    let results = use_sound_results(game);
    let results = ready!(results);
    let scores = html! {
        <div class="facts">
            for (player, wins) in results.pooled.into_iter().enumerate() {
                <div class="fact">
                    <OutcomeLabel game={game.clone()} outcome={Outcome::Win(player)} />
                    <NamedAnswer name={AnswerName::Score(player)} value={wins.to_string()}>
                        <strong>{ grouped(wins) }</strong>
                    </NamedAnswer>
                </div>
            }
        </div>
    };
    let exported = (game.clone(), results.clone());
    let sheet = Callback::from(move |()| Ok(sheet(&exported.0, &exported.1)));
    let games = results.pooled[0] + results.pooled[1];
    if games == 0 {
        return html! { <Frame caption={say!(comparison_empty)} {sheet}>{ scores }</Frame> };
    }

    let chance = (!look.hidden).then_some(ready!(odds).share_of_wins(1));
    let mut sentences = vec![say!(
        comparison_won,
        pattern = words::called(game, 1),
        wins = results.pooled[1],
        count = games
    )];
    if let Some(chance) = chance {
        sentences
            .extend([surprise(results.pooled, chance), games_needed(game, *ready!(demonstration))]);
    }
    let caption = words::paragraph(sentences);
    let most = match screen.short {
        _ if look.is_in_view() => 60,
        true => 10,
        false => 18,
    };
    html! {
        <Frame caption={caption.clone()} {sheet}>
            { scores }
            <Drawing picture={chart(game, &results, chance, most, screen.narrow)} summary={caption} />
            if results.groups().count() > most {
                <p class="note">{ say!(comparison_first_groups, most) }</p>
            }
        </Frame>
    }
}

/// With no `chance`, nothing in it gives the odds away.
fn chart(
    game: &Game,
    results: &Results,
    chance: Option<f64>,
    most: usize,
    narrow: bool,
) -> Picture {
    let groups = results.groups().enumerate().take(most);
    let groups =
        groups.map(|(place, group)| (words::shortened(&group_name(place, group), 14), group.wins));
    let (names, wins): (Vec<_>, Vec<_>) =
        [(say!(whole_class), results.pooled)].into_iter().chain(groups).unzip();
    let x = Axis::chances(0.0, 1.0, &say!(axis_share_won_by, pattern = words::called(game, 1)));
    let mut plot = Plot::rows(narrow, x, &names);
    for (row, [first, second]) in wins.into_iter().enumerate().filter(|&(_, wins)| wins != [0, 0]) {
        let size = if row == 0 { 13.0 } else { 9.0 };
        let row = row as f64;
        let share = |wins: u64| wins as f64 / (first + second) as f64;
        plot.line("grid", &[(0.0, row), (1.0, row)]);
        if let Some(chance) = chance {
            let (fewest, most) = Sample::new(first + second, chance).usual();
            plot.block("band", (share(fewest), row - 0.3), (share(most), row + 0.3));
        }
        plot.picture.rounded("solid p2", plot.at((share(second), row)), (size, size), 1.0);
    }
    if let Some(chance) = chance {
        plot.line("rule", &[(chance, -1.0), (chance, names.len() as f64)]);
        plot.label(
            "",
            (chance, -1.0),
            &say!(exact_with_range, percent = words::percent(&from_float(chance))),
        );
    }
    plot.picture
}

fn surprise([first, second]: [u64; 2], chance: f64) -> String {
    let sample = Sample::new(first + second, chance);
    let (fewest, most) = sample.usual();
    match sample.surprise(second) {
        _ if (fewest..=most).contains(&second) => say!(surprise_none, fewest, most),
        rarity @ 0.001.. => say!(surprise_mild, fewest, most, times = (1.0 / rarity) as u64),
        _ => say!(surprise_great, fewest, most),
    }
}

fn games_needed(game: &Game, demonstration: Option<Demonstration>) -> String {
    let Some(Demonstration { favourite, games }) = demonstration else {
        return say!(demonstration_none);
    };
    let pattern = words::called(game, favourite);
    match games {
        Some(count) => say!(demonstration_needs, count, pattern),
        None => say!(demonstration_too_long, most = limits::MATCH, pattern),
    }
}

#[component]
pub fn RunningShare(GameProps { game }: &GameProps) -> Html {
    let odds = use_answer(OddsOf(game.clone()));
    let results = use_sound_results(game);
    let results = ready!(results);
    let caption = say!(running_caption, pattern = words::called(game, 1));
    let chance = ready!(odds).share_of_wins(1);
    let most = (results.pooled[0] + results.pooled[1]).max(100);
    html! {
        <Frame caption={caption.clone()}>
            <ClosingIn game={game.clone()} player=1 {chance} stages={results.running()} {most} summary={caption} />
        </Frame>
    }
}
