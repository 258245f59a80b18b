//! The groups' results against the exact chance.

use super::groups::pooled_wins;
use super::{group_name, sheet, use_sound_results};
use crate::ask::questions::{DemonstrationOf, OddsOf};
use crate::ask::{use_answer, use_follow_up};
use crate::context::{Placement, use_look};
use crate::figures::common::{Frame, GameProps, between_two, ready};
use crate::figures::lab::ClosingIn;
use crate::layout::{Axis, Picture, Plot};
use crate::model::results::Results;
use crate::ui::{Drawing, use_screen};
use crate::words::{self, say};
use penney::page::{Demonstration, Sample, from_float};
use penney::{Game, limits};
use yew::prelude::*;

#[component]
pub fn Comparison(GameProps { game }: &GameProps) -> Html {
    let look = use_look();
    let screen = use_screen();
    let odds = use_follow_up(between_two(game).map(OddsOf));
    let demonstration = use_follow_up(odds.clone().map(DemonstrationOf));
    let results = use_sound_results(game);
    let results = ready!(results);
    let scores = pooled_wins(game, &results);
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
    let is_projected = look.placement == Placement::Projected;
    if let Some(chance) = chance {
        let needed = games_needed(game, *ready!(demonstration));
        sentences.push(surprise(results.pooled, chance));
        sentences.extend((!is_projected).then_some(needed));
    }
    let caption = words::paragraph(sentences);
    let groups = results.groups.len();
    let most = match screen.short {
        _ if screen.boundless => 500,
        _ if look.is_in_view() => 60,
        true => 10,
        false => 18,
    };
    let rows = groups.min(most) + 1;
    let room = match (is_projected, screen.narrow) {
        // The same height for any class, so that the chart always fills the screen.
        (true, _) => (475.0, (288.0 / rows as f64).min(44.0)),
        (_, narrow) => Plot::room_for_rows(narrow, rows),
    };
    html! {
        <Frame caption={caption.clone()} {sheet}>
            { scores }
            <Drawing picture={chart(game, &results, chance, most, room)} summary={caption} />
            if groups > most {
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
    room: (f64, f64),
) -> Picture {
    let groups = results.groups.iter().enumerate().take(most);
    let groups = groups.map(|(place, group)| (group_name(place, group), group.wins));
    let (names, wins): (Vec<_>, Vec<_>) =
        [(say!(whole_class), results.pooled)].into_iter().chain(groups).unzip();
    let x = Axis::chances(0.0, 1.0, &say!(axis_share_won_by, pattern = words::called(game, 1)));
    let mut plot = Plot::rows(room, x, &names);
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
        let key = say!(exact_with_range, percent = words::percent(&from_float(chance)));
        plot.picture.text("small end", (plot.picture.width - 6.0, 12.0), &key);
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
            <ClosingIn title={say!(axis_won_by, pattern = words::called(game, 1))} player=1 exact={chance} stages={results.running()} {most} summary={caption} />
        </Frame>
    }
}
