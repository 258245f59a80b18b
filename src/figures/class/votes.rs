//! A show of hands while the answers are hidden.

use super::results::use_class;
use crate::ask::questions::OddsOf;
use crate::ask::use_answer;
use crate::context::{Placement, use_dispatch, use_game, use_link, use_look, use_session};
use crate::figures::common::ActionButton;
use crate::model::link::{Choice, Votes};
use crate::model::results::Change;
use crate::model::{Action, View};
use crate::ui::{Alert, Button, TextField};
use crate::words::{self, say};
use penney::Game;
use yew::prelude::*;

/// The hands to count, or once revealed what they said.
#[component]
pub fn Prediction() -> Html {
    let look = use_look();
    // A class's page shows the verdict only where its link says so.
    let is_open = use_link().hide.is_given() || look.view != View::Class;
    let has_begun = use_session().now.tossed > 0;
    // A projector needs the room once play begins.
    let has_room = look.placement != Placement::Projected || !has_begun;
    html! {
        if look.hidden && has_room {
            <HandsUp />
        } else if !look.hidden && is_open {
            <VoteSummary />
        }
    }
}

fn choices(game: &Game) -> [String; 3] {
    let other = if game.players() == 2 { words::called(game, 1) } else { say!(vote_another) };
    [words::called(game, 0), say!(vote_no_difference), other]
}

/// A class's own page and its lesson keep its votes, so that they outlast the link.
#[hook]
fn use_votes() -> (Votes, Callback<Votes>) {
    let dispatch = use_dispatch();
    let link = use_link();
    let class = use_class();
    let is_for_class = link.lesson.is_given() || link.view.or_default() == View::Class;
    let saved = Votes(if is_for_class { class.notes().votes } else { Default::default() });
    let onvote = Callback::from(move |votes: Votes| {
        if is_for_class {
            dispatch.send(class.change(Change::Vote(votes.0)));
        }
        dispatch.send(Choice::Votes(votes));
    });
    (link.votes.value().copied().unwrap_or(saved), onvote)
}

#[component]
pub fn HandsUp() -> Html {
    let game = use_game();
    let (votes, onvote) = use_votes();
    // A projector has Reveal in its own bar.
    let is_projected = use_look().placement == Placement::Projected;
    // The field that was last typed in keeps its text, which may be no number of hands.
    let draft = use_state_eq(|| None::<(usize, String)>);
    let slip = (*draft).clone().filter(|(_, text)| !text.is_empty() && Votes::hands(text).is_err());
    let counter = |(choice, label): (usize, String)| {
        let hands = votes.0[choice];
        let typed = (*draft).clone().filter(|(field, _)| *field == choice).map(|(_, text)| text);
        let typed = typed.filter(|text| Votes::hands(text).ok() == hands);
        let value = typed.or(hands.map(|hands| hands.to_string())).unwrap_or_default();
        let (draft, onvote) = (draft.setter(), onvote.clone());
        let oninput = Callback::from(move |text: String| {
            let mut votes = votes;
            votes.0[choice] = Votes::hands(&text).ok();
            draft.set(Some((choice, text)));
            onvote.emit(votes);
        });
        let add_one = oninput.reform(move |()| (hands.unwrap_or(0) + 1).to_string());
        html! {
            <div class="counter">
                <TextField
                    kind="number"
                    label={label.clone()}
                    {value}
                    hint="0"
                    {oninput}
                />
                <Button class="round" label="+" name={say!(vote_one_more, label)} onclick={add_one} />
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
            if let Some((_, typed)) = &slip {
                <Alert><p>{ say!(vote_not_hands, text = words::quoted(typed)) }</p></Alert>
            }
        </div>
    }
}

/// Nothing, if no hands were counted.
#[component]
pub fn VoteSummary() -> Html {
    let (votes, _) = use_votes();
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
