//! The result of a match, and the ways on from it.

use super::Speech;
use super::playing::Side;
use crate::ask::questions::{MatchLoss, OddsOf};
use crate::ask::{use_answer, use_follow_up};
use crate::context::{use_game, use_link, use_look, use_matches};
use crate::figures::common::{Invitation, PageLink};
use crate::model::link::{Key, Link};
use crate::model::{Action, FIRST_TO, Match, View};
use crate::words::{self, say};
use yew::prelude::*;

/// Earlier ones are only counted.
const MATCHES_LISTED: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub score: [u64; 2],
}

#[component]
pub fn Ending(&Props { score }: &Props) -> Html {
    let link = Link::clone(&use_link());
    let matches = use_matches();
    // In a post, what comes next is the post.
    let is_in_view = use_look().is_in_view();
    let game = use_game();
    let odds = use_answer(OddsOf(game));
    let best_of = 2 * FIRST_TO as usize - 1;
    let upset = use_follow_up(odds.map(|odds| MatchLoss { odds, best_of }));
    let at_a_table = link.clone().spelt_out().in_view(View::Scoreboard);
    html! {
        <div class="ending">
            <Side player=0 wins={score[0]} />
            <Side player=1 wins={score[1]} />
            if let Ok(upset) = upset {
                <Speech talk={words::parting(score, &matches, &upset)} />
            }
            <div class="ways">
                if is_in_view {
                    <PageLink class="primary leads" to={link.clone().in_view(View::Why)}>{ say!(way_show_me) }</PageLink>
                }
                <PageLink class={classes!((!is_in_view).then_some("leads"))} to={link.without(&[Key::Pick])}>{ say!(way_another) }</PageLink>
                if is_in_view {
                    <PageLink to={at_a_table.clone()} action={Action::Begin(at_a_table)}>{ say!(way_own_coin) }</PageLink>
                    <Invitation />
                }
            </div>
            <Record />
        </div>
    }
}

/// The tally of matches, once there is one.
#[component]
pub fn Record() -> Html {
    let matches = use_matches();
    let all = matches.all();
    let entry = |each: &Match| {
        let (pattern, [yours, mine]) = (&each.opening, each.score);
        let text = match each.winner() {
            0 => say!(match_won, pattern, yours, mine),
            _ => say!(match_lost, pattern, yours, mine),
        };
        html! { <li class={words::colour(each.winner())}>{ text }</li> }
    };
    html! {
        if !all.is_empty() {
            <div class="record">
                <strong>{ say!(matches_tally, yours = matches.won_by(0), mine = matches.won_by(1)) }</strong>
                <ul>{ for all[all.len().saturating_sub(MATCHES_LISTED)..].iter().map(entry) }</ul>
            </div>
        }
    }
}
