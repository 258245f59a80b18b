//! The hustler's rule, with the coins sliding into place.

use super::parts::controls;
use super::scene::refuse_unless;
use super::svg::draw_face;
use super::{Drawing, Scene, drawn};
use crate::layout::{Picture, Pill, arrow};
use crate::state::Action;
use crate::words;
use penney::{Game, Pattern};

pub fn draw(scene: &Scene) -> Drawing {
    let (game, opening) = (scene.game, scene.game.pattern(0));
    let fits = game.coin().faces().len() == 2 && (2..=10).contains(&opening.len());
    refuse_unless(fits, "The hustler’s rule is for two faces and patterns of 2 to 10.")?;
    let (replies, by_rule) = (scene.jobs().replies(game)?, opening.hustled());
    let spell = |pattern: &Pattern| game.coin().spell(pattern);
    let wins = |reply: &penney::page::Reply| words::how_often(&reply.odds.wins[1]);
    let caption = match (replies.first(), replies.iter().find(|reply| reply.pattern == by_rule)) {
        (Some(best), Some(rule)) if best.edge == rule.edge => {
            format!(
                "The rule answers {} with {}, which wins {}. No reply does better.",
                spell(opening),
                spell(&by_rule),
                wins(rule)
            )
        }
        (Some(best), Some(rule)) => format!(
            "Here the rule is not the best reply: its {} wins {}, but {} wins {}.",
            spell(&by_rule),
            wins(rule),
            spell(&best.pattern),
            wins(best)
        ),
        _ => format!(
            "Here the rule gives {}, which these rules do not allow as a reply.",
            spell(&by_rule)
        ),
    };
    let encore = controls(vec![scene.button("Watch it", Action::Encore)]);
    drawn(vec![scene.svg(picture(game, opening, scene.state.encores), &caption), encore], caption)
}

/// The coins move only once `encores` is above 0, and again each time it changes.
pub fn picture(game: &Game, opening: &Pattern, encores: u64) -> Picture {
    const GAP: f64 = 52.0;
    let (faces, reply) = (game.coin().faces(), opening.hustled());
    let across = |place: usize| 112.0 + GAP * place as f64;
    let width = (across(opening.len()) - 20.0).max(330.0);
    let mut picture = Picture::new(width, 218.0);
    let coin = |place, down| Pill { at: (across(place), down), size: (42.0, 42.0) };
    picture.text("start coloured p1", (0.0, 24.0), "● You");
    picture.text("start coloured p2", (0.0, 124.0), "■ Hustler");
    for (place, &face) in opening.iter().enumerate() {
        draw_face(&mut picture, faces, face.into(), coin(place, 24.0).at, 20.0);
    }
    for (place, &face) in reply.iter().enumerate() {
        let (from, class) = if place == 0 { (1, "turned") } else { (place - 1, "slid") };
        arrow(
            &mut picture,
            if place == 0 { "unused" } else { "" },
            &coin(from, 24.0),
            &coin(place, 124.0),
            (0.0, 0.0),
            "",
        );
        let mut moving = Picture::default();
        draw_face(&mut moving, faces, face.into(), coin(place, 124.0).at, 20.0);
        picture.group(if encores > 0 { class } else { "" }, encores, String::new(), moving);
    }
    picture.text("small soft end", (across(0) + 4.0, 84.0), "turned over");

    let size = (10.5 * opening.len() as f64 + 22.0, 30.0);
    let [upstream, yours] = [0.0, size.0 + 50.0]
        .map(|shift| Pill { at: (across(0) - 20.0 + size.0 / 2.0 + shift, 196.0), size });
    picture.text("small soft start", (0.0, 196.0), "On the graph");
    arrow(
        &mut picture,
        "",
        &upstream,
        &yours,
        (0.0, 0.0),
        &game.coin().spell(&opening[opening.len() - 1..]),
    );
    for (pill, pattern, class, radius) in
        [(upstream, &reply, "node goal p2", 3.0), (yours, opening, "node goal p1", 15.0)]
    {
        let mut node = Picture::default();
        node.rounded("", pill.at, size, radius);
        node.text("name", pill.at, &game.coin().spell(pattern));
        picture.pickable(class, None, node);
    }
    picture
}
