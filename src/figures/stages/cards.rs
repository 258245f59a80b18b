//! The deck, the pile, and tricks swept to their winner.

use crate::figures::Page;
use crate::layout::Picture;
use crate::state::Session;
use crate::words;
use penney::Toss;
use penney::page::Draw;
use yew::prelude::*;

const CARD: (f64, f64) = (44.0, 62.0);

pub fn draw(page: &Page, session: &Session) -> Html {
    let (tape, mut picture) = (&session.tape, Picture::new(250.0, 112.0));
    picture.rounded("face dark", (24.0, 56.0), CARD, 5.0);
    picture.text("letter dark", (24.0, 56.0), &(52 - tape.len()).to_string());

    let piles: Vec<_> = tape.split_inclusive(|toss| toss.appeared != 0).collect();
    let taker = |pile: &[Toss]| pile.last().map_or(0, |toss| toss.appeared);
    for player in 0..2 {
        let (down, colour) = ([22.0, 90.0][player], words::colour(player));
        let tricks = piles.iter().filter(|pile| taker(pile) >> player & 1 == 1).count();
        for trick in 0..tricks.min(8) {
            picture.rounded(
                &format!("slot matched trick {colour}"),
                (224.0 + 2.5 * trick as f64, down),
                (14.0, 22.0),
                2.0,
            );
        }
    }

    let (pile, mut fan) = (piles.last().copied().unwrap_or_default(), Picture::default());
    let gap = (100.0 / pile.len() as f64).min(19.0);
    for (place, toss) in pile.iter().enumerate() {
        let (Draw::Card(card), is_new) = (toss.draw, place + 1 == pile.len()) else { continue };
        let face = card_face(card.into(), (80.0 + gap * place as f64, 56.0));
        fan.group(
            if is_new { "dealt" } else { "" },
            session.tossed * u64::from(is_new),
            String::new(),
            face,
        );
    }
    picture.group(["", "swept up", "swept down", ""][taker(pile) as usize], 0, String::new(), fan);
    page.svg(picture, "")
}

fn card_face(card: usize, (x, y): (f64, f64)) -> Picture {
    const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    let (suit, ink) =
        (["♥", "♦", "♣", "♠"][card / 13], if card < 26 { "red-ink" } else { "black-ink" });
    let mut face = Picture::default();
    face.rounded("face light", (x, y), CARD, 5.0);
    face.text(&format!("small {ink}"), (x - 12.0, y - 21.0), RANKS[card % 13]);
    face.text(&format!("small {ink}"), (x - 12.0, y - 8.0), suit);
    face.text(&format!("large {ink}"), (x + 7.0, y + 13.0), suit);
    face
}
