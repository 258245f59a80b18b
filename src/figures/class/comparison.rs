//! The groups' results against the exact chance.

use super::chart::{ChartSize, chart};
use super::groups::pooled_wins;
use super::results::{sheet, use_sound_results};
use crate::ask::questions::{DemonstrationOf, OddsOf};
use crate::ask::{use_answer, use_follow_up};
use crate::context::{Placement, use_look};
use crate::figures::common::{Frame, GameProps, between_two, ready};
use crate::figures::lab::ClosingIn;
use crate::ui::{Drawing, use_screen};
use crate::words::{self, say};
use penney::page::{Demonstration, Sample};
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
    let sheet = {
        let game = game.clone();
        let results = results.clone();
        Callback::from(move |()| Ok(sheet(&game, &results)))
    };
    let games = results.pooled[0] + results.pooled[1];
    if games == 0 {
        return html! { <Frame caption={say!(comparison_empty)} {sheet}>{ scores }</Frame> };
    }

    let odds = ready!(odds);
    let chance = (!look.hidden).then(|| odds.share_of_wins(1));
    let pattern = words::called(game, 1);
    let mut sentences =
        vec![say!(comparison_won, pattern, wins = results.pooled[1], count = games)];
    if let Some(chance) = chance {
        let demonstration = ready!(demonstration);
        sentences.push(surprise(results.pooled, chance));
        if look.placement != Placement::Projected {
            sentences.push(games_needed(game, *demonstration));
        }
    }
    let caption = words::paragraph(sentences);
    let size = ChartSize::new(results.groups.len(), look, screen);
    html! {
        <Frame caption={caption.clone()} {sheet}>
            { scores }
            <Drawing picture={chart(game, &results, chance, size)} summary={caption} />
            if results.groups.len() > size.most_groups {
                <p class="note">{ say!(comparison_first_groups, most = size.most_groups) }</p>
            }
        </Frame>
    }
}

fn surprise([first, second]: [u64; 2], chance: f64) -> String {
    let sample = Sample::new(first + second, chance);
    let (fewest, most) = sample.usual();
    let rarity = sample.surprise(second);
    if (fewest..=most).contains(&second) {
        say!(surprise_none, fewest, most)
    } else if rarity >= 0.001 {
        say!(surprise_mild, fewest, most, times = (1.0 / rarity) as u64)
    } else {
        say!(surprise_great, fewest, most)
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
    let pattern = words::called(game, 1);
    let caption = say!(running_caption, pattern);
    let chance = ready!(odds).share_of_wins(1);
    let most = (results.pooled[0] + results.pooled[1]).max(100);
    html! {
        <Frame caption={caption.clone()}>
            <ClosingIn
                title={say!(axis_won_by, pattern)}
                player=1
                exact={chance}
                stages={results.running()}
                {most}
                summary={caption}
            />
        </Frame>
    }
}
