//! The opening, and under it the reply that is made from its coins.

use super::Built;
use crate::figures::why::labels::coloured;
use crate::layout::{Picture, Pill};
use crate::model::Door;
use crate::model::link::Names;
use crate::words::{self, say};
use penney::page::Face;
use penney::{Coin, Pattern};

const OPENING_ROW: f64 = 24.0;
const REPLY_ROW: f64 = 124.0;
const RADIUS: f64 = 20.0;

/// The coins move only once `showings` is above 0, and again each time it changes.
pub fn trick_picture(
    coin: &Coin,
    opening: &Pattern,
    names: &Names,
    door: Door,
    built: Built,
    showings: u64,
) -> Picture {
    let mut picture = Picture::new((across(opening.len()) + 28.0).max(300.0), 148.0);
    for (player, down) in [OPENING_ROW, REPLY_ROW].into_iter().enumerate() {
        let name = words::shortened(&words::player_name(names, door, player, 2), 9);
        let name = format!("{} {name}", words::shape(player));
        picture.text(&coloured("start", player), (0.0, down), &name);
    }
    let has_slid = built != Built::Nothing;
    let shared = opening.len() - 1;
    if has_slid {
        let middle = (across(1).midpoint(across(shared)), OPENING_ROW.midpoint(REPLY_ROW));
        picture.rounded("overlap", middle, (52.0 * shared as f64, 148.0), 14.0);
    }
    // The opening stands one place on, so that each of its coins is over its copy.
    for (place, &face) in (1..).zip(opening.iter()) {
        let mut single = Picture::default();
        single.face(coin.faces(), face, (across(place), OPENING_ROW), RADIUS);
        let is_unused = has_slid && place > shared;
        picture.group(if is_unused { "made" } else { "" }, 0, String::new(), single);
    }

    let mut draw_slot = |place: usize, face: Option<Face>, motion: &str| {
        let at = (across(place), REPLY_ROW);
        if let Some(face) = face {
            let mut moving = Picture::default();
            moving.face(coin.faces(), face, at, RADIUS);
            let class = if showings > 0 { motion } else { "" };
            let key = 2 * showings + u64::from(face);
            picture.group(class, key, String::new(), moving);
        } else {
            picture.disc("rule", at, RADIUS);
        }
    };
    let front = if let Built::Whole(front) = built { Some(front) } else { None };
    let is_by_rule = front == Some(opening.hustled()[0]);
    draw_slot(0, front, if is_by_rule { "turned" } else { "landing" });
    for (place, &face) in (1..opening.len()).zip(opening.iter()) {
        draw_slot(place, has_slid.then_some(face), "slid");
    }

    if has_slid {
        for place in 1..opening.len() {
            draw_arrow(&mut picture, "next", place, place);
        }
    }
    if is_by_rule {
        draw_arrow(&mut picture, "turning", 2, 0);
        picture.text("small coloured p2 end", (across(0) + 18.0, 80.0), &say!(trick_turned_over));
    }
    picture
}

fn across(place: usize) -> f64 {
    104.0 + 52.0 * place as f64
}

/// From a place of the opening to a place of the reply.
fn draw_arrow(picture: &mut Picture, class: &str, from: usize, to: usize) {
    let disc = |place, down| Pill { at: (across(place), down), size: (42.0, 42.0) };
    picture.arrow(class, &disc(from, OPENING_ROW), &disc(to, REPLY_ROW), (0.0, 0.0), "");
}
