//! The last tosses, with each pattern laid under the ones it has matched.

use super::Page;
use super::svg::draw_face;
use crate::layout::Picture;
use crate::state::Session;
use crate::words;
use penney::Toss;
use penney::page::Draw;
use yew::prelude::*;

const COLUMNS: usize = 12;
const CELL: f64 = 28.0;
const MOST_ROWS: usize = 4;

pub fn draw(page: &Page, session: &Session) -> Html {
    let (game, last) = (&session.game, session.tape.last());
    let matched = |player: usize| last.map_or(0, |toss| toss.position.matched[player] as usize);
    let longest = (0..game.players()).map(|player| game.pattern(player).len()).max().unwrap_or(0);
    let shown = &session.tape[session.tape.len().saturating_sub(COLUMNS - longest.min(6))..];
    let across = |column: usize| (column as f64 + 1.4) * CELL;
    let mut players: Vec<_> = (0..game.players()).collect();
    while players.len() > MOST_ROWS {
        players.remove(
            (0..players.len()).rev().min_by_key(|&place| matched(players[place])).unwrap_or(0),
        );
    }

    let has_own_tapes = super::stages::has_two_tapes(game);
    let (mut picture, mut down) = (Picture::default(), -CELL / 2.0);
    for (row, &player) in players.iter().enumerate() {
        if row == 0 || has_own_tapes {
            down += CELL + 3.0;
            picture.line("grid", &[(CELL * 0.9, down), (across(COLUMNS) - CELL / 2.0, down)]);
            for (column, toss) in shown.iter().enumerate() {
                let (mut disc, is_new) = (Picture::default(), column + 1 == shown.len());
                draw_toss(&mut disc, session, toss, player, (across(column), down));
                picture.group(
                    if is_new { "toss landing" } else { "toss" },
                    session.tossed * u64::from(is_new),
                    String::new(),
                    disc,
                );
            }
            if let Some(round) =
                last.and_then(|toss| toss.looped).map(|round| round.min(shown.len()))
            {
                let middle = (across(shown.len() - round) + across(shown.len() - 1)) / 2.0;
                picture.rounded(
                    "outline",
                    (middle, down),
                    (round as f64 * CELL + 2.0, CELL + 2.0),
                    14.0,
                );
                picture.text("start", (across(shown.len()) - 8.0, down), "↻ for ever");
            }
        }
        down += CELL;
        let colour = words::colour(player);
        picture.text(&format!("coloured {colour}"), (10.0, down), words::shape(player));
        for (place, &face) in game.pattern(player).iter().enumerate() {
            let Some(column) = (shown.len() + place)
                .checked_sub(matched(player))
                .filter(|&column| column < COLUMNS)
            else {
                continue;
            };
            let class =
                format!("{colour} {}", if place < matched(player) { "matched" } else { "awaited" });
            picture.rounded(
                &format!("slot {class}"),
                (across(column), down),
                (24.0, 22.0),
                if player == 0 { 11.0 } else { 3.0 },
            );
            picture.text(
                &format!("small {class}"),
                (across(column), down),
                &game.coin().spell(&[face]),
            );
        }
    }
    (picture.width, picture.height) = (across(COLUMNS) - CELL / 2.0, down + CELL / 2.0);
    let progress = |&player: &usize| {
        format!(
            "{} has matched {} of {}",
            words::called(game, player),
            matched(player),
            game.pattern(player).len()
        )
    };
    super::parts::div(
        "tape",
        vec![page.svg(picture, &players.iter().map(progress).collect::<Vec<_>>().join(". "))],
    )
}

fn draw_toss(picture: &mut Picture, session: &Session, toss: &Toss, player: usize, at: (f64, f64)) {
    let faces = super::stages::faces(&session.game);
    match (toss.draw, toss.face) {
        (Draw::Pair(pair), _) => draw_face(picture, &faces, pair[player].into(), at, 13.0),
        (Draw::Number(number), _) => {
            picture.disc("face light", at, 13.0);
            picture.text("small letter light", at, &super::stages::hundredths(number));
        }
        (_, face) => draw_face(picture, &faces, face.unwrap_or(0).into(), at, 13.0),
    }
}
