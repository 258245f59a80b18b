//! A roulette wheel that spins to the pocket already decided.

use crate::figures::Page;
use crate::figures::svg::{draw_face, face_class};
use crate::layout::Picture;
use crate::state::Session;
use penney::page::{Draw, wheel};
use std::f64::consts::TAU;
use yew::prelude::*;

pub fn draw(page: &Page, session: &Session) -> Html {
    let (pockets, faces) = (wheel(&session.game.settings()[0]), session.game.real_faces());
    let landed = session.tape.last().and_then(|toss| {
        if let Draw::Pocket(pocket) = toss.draw { Some(pocket as usize) } else { None }
    });
    let share = |pocket: f64| pocket / pockets.len() as f64;
    let (mut rim, mut centred, mut picture) =
        (Picture::default(), Picture::default(), Picture::new(112.0, 112.0));
    for (pocket, &colour) in pockets.iter().enumerate() {
        let corner = |(side, radius): (f64, f64)| {
            let (sin, cos) = (TAU * share(pocket as f64 + side)).sin_cos();
            (sin * radius, -cos * radius)
        };
        let corners = [(-0.5, 32.0), (-0.5, 54.0), (0.5, 54.0), (0.5, 32.0)].map(corner);
        rim.line(&format!("face pocket {}", face_class(&faces, colour.into())), &corners);
    }
    let degrees = -360.0 * share(landed.unwrap_or(0) as f64);
    centred.turn(if landed.is_some() { "spinning" } else { "" }, session.tossed, degrees, rim);
    if let Some(pocket) = landed {
        let mut ball = Picture::default();
        ball.disc("face light", (0.0, -45.0), 4.5);
        draw_face(&mut ball, &faces, pockets[pocket].into(), (0.0, 0.0), 20.0);
        centred.group("landing", session.tossed, String::new(), ball);
    }
    picture.place("", (56.0, 56.0), centred);
    page.svg(picture, "")
}
