//! The hustler's rule, with the coins sliding into place.

use crate::ask::questions::RuleOfThumbFor;
use crate::ask::use_answer;
use crate::context::use_names;
use crate::figures::common::{Frame, OpeningProps, ready};
use crate::layout::{Picture, Pill};
use crate::model::link::Names;
use crate::ui::{Button, Drawing};
use crate::words::{self, say};
use penney::page::{Reply, RuleOfThumb};
use penney::{Coin, Pattern};
use yew::prelude::*;

#[component]
pub fn Trick(OpeningProps { opening }: &OpeningProps) -> Html {
    let names = use_names();
    let showings = use_state(|| 0);
    let judged = use_answer(RuleOfThumbFor(opening.clone()));
    let judged = ready!(judged);
    let coin = opening.coin();
    let often = |reply: &Reply| words::how_often(&reply.odds.wins[1]);
    let caption = match &*judged {
        RuleOfThumb::Best(reply) => {
            say!(
                trick_best,
                opening = opening.spelt(0),
                reply = coin.spell(&reply.pattern),
                often = often(reply)
            )
        }
        RuleOfThumb::Beaten { by_rule, best } => say!(
            trick_beaten,
            reply = coin.spell(&by_rule.pattern),
            often = often(by_rule),
            best = coin.spell(&best.pattern),
            best_often = often(best),
        ),
        RuleOfThumb::NotAllowed(reply) => say!(trick_not_allowed, reply = coin.spell(reply)),
    };
    html! {
        <Frame caption={caption.clone()}>
            <Drawing picture={trick_picture(coin, opening.pattern(0), &names, *showings)} summary={caption} />
            <div class="controls">
                <Button label={say!(trick_watch)} onclick={Callback::from(move |()| showings.set(*showings + 1))} />
            </div>
        </Frame>
    }
}

/// The coins move only once `showings` is above 0, and again each time it changes.
pub fn trick_picture(coin: &Coin, opening: &Pattern, names: &Names, showings: u64) -> Picture {
    const YOURS: f64 = 24.0;
    const MINE: f64 = 124.0;
    let reply = opening.hustled();
    let across = |place: usize| 112.0 + 52.0 * place as f64;
    let disc = |place, down| Pill { at: (across(place), down), size: (42.0, 42.0) };
    let mut picture = Picture::new((across(opening.len()) - 20.0).max(330.0), 218.0);
    for (player, down) in [YOURS, MINE].into_iter().enumerate() {
        let name = words::shortened(&words::player_name(names, player, 2), 8);
        let name = format!("{} {name}", words::shape(player));
        picture.text(&format!("start coloured {}", words::colour(player)), (0.0, down), &name);
    }
    for (place, &face) in opening.iter().enumerate() {
        picture.face(coin.faces(), face, disc(place, YOURS).at, 20.0);
    }
    for (place, &face) in reply.iter().enumerate() {
        let (from, arrow, motion) =
            if place == 0 { (1, "unused", "turned") } else { (place - 1, "", "slid") };
        picture.arrow(arrow, &disc(from, YOURS), &disc(place, MINE), (0.0, 0.0), "");
        let mut moving = Picture::default();
        moving.face(coin.faces(), face, disc(place, MINE).at, 20.0);
        picture.group(if showings > 0 { motion } else { "" }, showings, String::new(), moving);
    }
    picture.text("small soft end", (across(0) + 4.0, 84.0), &say!(trick_turned_over));

    let size = (10.5 * opening.len() as f64 + 22.0, 30.0);
    let node = |shift: f64| Pill { at: (across(0) - 20.0 + size.0 / 2.0 + shift, 196.0), size };
    let (mine, yours) = (node(0.0), node(size.0 + 50.0));
    picture.text("small soft start", (0.0, 196.0), &say!(trick_on_the_graph));
    picture.arrow("", &mine, &yours, (0.0, 0.0), &coin.spell(&opening[opening.len() - 1..]));
    for (pill, pattern, class, radius) in
        [(mine, &reply, "node goal p2", 3.0), (yours, opening, "node goal p1", 15.0)]
    {
        let mut node = Picture::default();
        node.rounded("", pill.at, size, radius);
        node.text("name", pill.at, &coin.spell(pattern));
        picture.pickable(class, None, node);
    }
    picture
}
