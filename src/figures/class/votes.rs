//! A show of hands while the answers are hidden.

use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::context::{Placement, use_dispatch, use_game, use_link, use_look, use_session};
use crate::figures::common::ActionButton;
use crate::model::Action;
use crate::model::link::{Choice, Votes};
use crate::ui::TextField;
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

/// The hands to count, or once revealed what they said.
#[component]
pub fn Prediction() -> Html {
    let look = use_look();
    let has_begun = use_session().now.tossed > 0;
    // A projector needs the room once play begins.
    let has_room = look.placement != Placement::Projected || !has_begun;
    html! {
        if look.hidden && has_room {
            <HandsUp />
        } else if !look.hidden {
            <VoteSummary />
        }
    }
}

fn choices(game: &Game) -> [String; 3] {
    let other = if game.players() == 2 { words::called(game, 1) } else { say!(vote_another) };
    [words::called(game, 0), say!(vote_no_difference), other]
}

fn vote(Votes(mut votes): Votes, choice: usize, hands: Option<u64>) -> Action {
    votes[choice] = hands;
    Choice::Votes(Votes(votes)).into()
}

#[component]
pub fn HandsUp() -> Html {
    let dispatch = use_dispatch();
    let game = use_game();
    let votes = use_link().votes.or_default();
    // A projector has Reveal in its own bar.
    let is_projected = use_look().placement == Placement::Projected;
    let counter = |(choice, label): (usize, String)| {
        let hands = votes.0[choice];
        let value = hands.map(|hands| hands.to_string()).unwrap_or_default();
        let add_one = vote(votes, choice, Some(hands.unwrap_or(0) + 1));
        let oninput = dispatch.with(move |text: String| vote(votes, choice, Votes::hands(&text)));
        html! {
            <div class="controls">
                <TextField
                    kind="number"
                    label={label.clone()}
                    {value}
                    hint="0"
                    {oninput}
                />
                <ActionButton
                    class="round"
                    label="+"
                    name={say!(vote_one_more, label)}
                    action={add_one}
                />
            </div>
        }
    };
    let reveal = Action::from(Choice::Hide(false));
    html! {
        <div class="notice prediction">
            <strong>{ say!(hands_up) }</strong>
            { for choices(&game).into_iter().enumerate().map(counter) }
            if !is_projected {
                <ActionButton class="primary" label={say!(reveal)} action={reveal} />
            }
        </div>
    }
}

/// Nothing, if no hands were counted.
#[component]
pub fn VoteSummary() -> Html {
    let votes = use_link().votes.or_default();
    let game = use_game();
    let verdict = use_answer(OddsOf(game.clone())).map(|odds| words::verdict(&game, &odds));
    let counted: Vec<String> = choices(&game)
        .into_iter()
        .zip(votes.0)
        .filter_map(|(label, hands)| Some(say!(vote_count, hands = hands?, label)))
        .collect();
    let verdict = verdict.ok().filter(|_| !counted.is_empty());
    html! {
        if let Some(verdict) = verdict {
            <div class="notice">
                <p>{ say!(hands_were, votes = words::with_commas(counted), verdict) }</p>
            </div>
        }
    }
}
