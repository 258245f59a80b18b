//! The hustler's reply, built by moving coins.

use super::toy::{Toy, button, changing, main_button};
use crate::ask::questions::{RepliesTo, RuleOfThumbFor};
use crate::ask::{Missing, use_answer, use_follow_up};
use crate::context::{use_look, use_names};
use crate::figures::common::{ActionButton, GameProps, ready};
use crate::layout::{Picture, Pill};
use crate::model::Action;
use crate::model::link::Names;
use crate::ui::Button;
use crate::words::{self, Written, say};
use penney::page::{Face, Reply, RuleOfThumb};
use penney::{Coin, Game, Pattern};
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
    let (coin, opening) = (game.coin(), game.pattern(0));
    // On its own, as in a post or a saved picture, it must make its point untouched.
    let is_in_view = use_look().is_in_view();
    let state = use_state(|| is_in_view.then_some(Built::Nothing));
    let judged = use_answer(RuleOfThumbFor(game.opening()));
    let is_trying = matches!(*state, Some(Built::Whole(_)));
    let replies =
        use_follow_up(is_trying.then(|| RepliesTo(game.opening())).ok_or(Missing::unasked()));
    let judged = ready!(judged);
    let by_rule = opening.hustled();
    let built = state.unwrap_or(Built::Whole(by_rule[0]));
    let shown =
        if let Built::Whole(front) = built { led_by(front, opening) } else { by_rule.clone() };
    let said = match built {
        Built::Nothing => say!(trick_invitation, opening = game.written(0)),
        Built::Ending => say!(trick_choose_front),
        Built::Whole(_) if shown == by_rule => verdict(game, &judged),
        Built::Whole(_) => {
            replies.map_or(String::new(), |replies| other_front(game, &shown, &replies))
        }
    };
    let differs = game.players() == 2 && *game.pattern(1) != by_rule;
    let in_play = differs.then(|| {
        say!(trick_not_in_play, pattern = game.written(1), reply = words::run(coin, &by_rule))
    });
    let can_play = differs && !matches!(*judged, RuleOfThumb::NotAllowed(_));
    let go = |to: Built| changing(&state, move |built| *built = Some(to));
    let front = |face: Face| {
        let label = say!(trick_in_front, face = words::run(coin, &[face]));
        html! { <Button {label} pressed={built == Built::Whole(face)} onclick={go(Built::Whole(face))} /> }
    };
    html! {
        <Toy picture={trick_picture(coin, opening, &names, built, u64::from(state.is_some()))} caption={words::paragraph([said, in_play.unwrap_or_default()])}>
            if built == Built::Nothing {
                { main_button(say!(trick_slide), Some(go(Built::Ending))) }
            } else {
                { front(0) }{ front(1) }
                { button(say!(start_again), Some(go(Built::Nothing))) }
            }
            if can_play && matches!(built, Built::Whole(_)) {
                <ActionButton label={say!(trick_play, reply = words::run(coin, &by_rule))} action={Action::race(game.spelt(0), coin.spell(&by_rule))} />
            }
        </Toy>
    }
}

fn led_by(front: Face, opening: &Pattern) -> Pattern {
    Pattern::run([&[front], &opening[..opening.len() - 1]].concat())
}

fn often(reply: &Reply) -> String {
    words::how_often(&reply.odds.wins[1])
}

fn verdict(game: &Game, judged: &RuleOfThumb) -> String {
    let spelt = |reply: &Reply| words::run(game.coin(), &reply.pattern);
    match judged {
        RuleOfThumb::Best(reply) => say!(trick_best, reply = spelt(reply), often = often(reply)),
        RuleOfThumb::Beaten { by_rule, best } => say!(
            trick_beaten,
            reply = spelt(by_rule),
            often = often(by_rule),
            best = spelt(best),
            best_often = often(best),
        ),
        RuleOfThumb::NotAllowed(reply) => {
            say!(trick_not_allowed, reply = words::run(game.coin(), reply))
        }
    }
}

fn other_front(game: &Game, tried: &Pattern, replies: &[Reply]) -> String {
    let reply = words::run(game.coin(), tried);
    match replies.iter().find(|reply| reply.pattern == *tried) {
        Some(found) => say!(trick_other_front, reply, often = often(found)),
        None if tried == game.pattern(0) => say!(trick_same_pattern, reply),
        None => say!(trick_other_not_allowed, reply),
    }
}

/// The coins move only once `showings` is above 0, and again each time it changes.
pub fn trick_picture(
    coin: &Coin,
    opening: &Pattern,
    names: &Names,
    built: Built,
    showings: u64,
) -> Picture {
    const YOURS: f64 = 24.0;
    const MINE: f64 = 124.0;
    let across = |place: usize| 122.0 + 52.0 * place as f64;
    let disc = |place, down| Pill { at: (across(place), down), size: (42.0, 42.0) };
    let mut picture = Picture::new((across(opening.len()) - 20.0).max(300.0), 148.0);
    for (player, down) in [YOURS, MINE].into_iter().enumerate() {
        let name = words::shortened(&words::player_name(names, player, 2), 8);
        let name = format!("{} {name}", words::shape(player));
        picture.text(&format!("start coloured {}", words::colour(player)), (0.0, down), &name);
    }
    for (place, &face) in opening.iter().enumerate() {
        picture.face(coin.faces(), face, disc(place, YOURS).at, 20.0);
    }
    let mut slot = |place: usize, face: Option<Face>, motion: &str| {
        let Some(face) = face else { return picture.disc("rule", disc(place, MINE).at, 20.0) };
        let mut moving = Picture::default();
        moving.face(coin.faces(), face, disc(place, MINE).at, 20.0);
        picture.group(
            if showings > 0 { motion } else { "" },
            2 * showings + u64::from(face),
            String::new(),
            moving,
        );
    };
    let front = if let Built::Whole(front) = built { Some(front) } else { None };
    let is_by_rule = front == Some(opening.hustled()[0]);
    slot(0, front, if is_by_rule { "turned" } else { "landing" });
    for place in 1..opening.len() {
        slot(place, (built != Built::Nothing).then(|| opening[place - 1]), "slid");
    }
    for place in (1..opening.len()).filter(|_| built != Built::Nothing) {
        picture.arrow("", &disc(place - 1, YOURS), &disc(place, MINE), (0.0, 0.0), "");
    }
    if is_by_rule {
        picture.arrow("unused", &disc(1, YOURS), &disc(0, MINE), (0.0, 0.0), "");
        picture.text("small soft end", (across(0) + 4.0, 84.0), &say!(trick_turned_over));
    }
    picture
}
