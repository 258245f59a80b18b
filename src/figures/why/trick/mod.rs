//! The reply that the rule of thumb gives, built by moving coins.

mod caption;
mod picture;

pub use picture::trick_picture;

use super::interactive::{Interactive, updater};
use crate::ask::questions::{RepliesTo, RuleOfThumbFor};
use crate::ask::{Missing, use_answer, use_follow_up};
use crate::context::use_names;
use crate::figures::common::{ActionButton, GameProps, ready};
use crate::model::{Action, Door};
use crate::ui::Button;
use crate::words::{self, say};
use caption::caption;
use penney::Game;
use penney::page::{Face, RuleOfThumb};
use yew::prelude::*;

/// How far the reply has been built.
#[derive(Clone, Copy, PartialEq)]
pub enum Built {
    Nothing,
    /// All but its first coin.
    Ending,
    /// With this face in front.
    Whole(Face),
}

#[component]
pub fn Trick(GameProps { game }: &GameProps) -> Html {
    let names = use_names();
    // `None` shows the finished reply, at rest.
    let state = use_state(|| None);
    let rule = use_answer(RuleOfThumbFor(game.opening()));
    let is_trying = matches!(*state, Some(Built::Whole(_)));
    let question = if is_trying { Ok(RepliesTo(game.opening())) } else { Err(Missing::unasked()) };
    let replies = use_follow_up(question);
    let rule = ready!(rule);

    let opening = game.pattern(0);
    let built = state.unwrap_or(Built::Whole(opening.hustled()[0]));
    let can_play = matches!(built, Built::Whole(_))
        && has_other_reply(game)
        && !matches!(*rule, RuleOfThumb::NotAllowed(_));
    let go_to = |to: Built| updater(&state, move |built| *built = Some(to));
    let onslide = go_to(Built::Ending);
    let onreset = go_to(Built::Nothing);
    let front_button = |face: Face| {
        let label = say!(trick_in_front, face = words::run(game.coin(), &[face]));
        let pressed = built == Built::Whole(face);
        let onclick = go_to(Built::Whole(face));
        html! { <Button {label} {pressed} {onclick} /> }
    };
    let showings = u64::from(state.is_some());
    let picture = trick_picture(game.coin(), opening, &names, Door::Why, built, showings);
    let caption = caption(game, built, &rule, &replies);
    let conclusion = say!(trick_finding);
    html! {
        <Interactive {conclusion} {picture} {caption}>
            if built == Built::Nothing {
                <Button class="primary" label={say!(trick_slide)} onclick={onslide} />
            } else {
                { front_button(0) }
                { front_button(1) }
                <Button label={say!(start_again)} onclick={onreset} />
            }
            if can_play {
                { play_button(game) }
            }
        </Interactive>
    }
}

/// Whether the reply in play is not the one that the rule of thumb gives.
fn has_other_reply(game: &Game) -> bool {
    game.players() == 2 && *game.pattern(1) != game.pattern(0).hustled()
}

fn play_button(game: &Game) -> Html {
    let reply = game.pattern(0).hustled();
    let label = say!(trick_play, reply = words::run(game.coin(), &reply));
    let action = Action::race([game.pattern(0), &reply]);
    html! { <ActionButton {label} {action} /> }
}
