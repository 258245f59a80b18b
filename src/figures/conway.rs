//! Conway's leading numbers, and the gamblers who explain them.

use super::parts::{controls, div, fraction, group, literal, outcome, scrolling, table};
use super::scene::refuse_unless;
use super::svg::draw_face;
use super::{Drawing, Scene, drawn};
use crate::jobs::Missing;
use crate::layout::Picture;
use crate::state::Action;
use crate::words;
use penney::page::Overlap;
use penney::{Fraction, ratio};

/// Whose pattern is on top and whose slides under it, in the order of the formula.
const PAIRS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];
const LONGEST: usize = 12;

fn overlaps(scene: &Scene) -> Result<Vec<Overlap>, Missing> {
    let game = scene.game;
    refuse_unless(
        game.is_plain_race(),
        "Conway’s shortcut holds for the classic race with no toss limit.",
    )?;
    scene.needs_two_players()?;
    refuse_unless(
        (0..2).all(|player| game.pattern(player).len() <= LONGEST),
        "The limit for drawing this is 12 tosses in a pattern.",
    )?;
    refuse_unless(
        (0..2).all(|player| game.inside(player).is_empty()),
        "One pattern is inside the other, so the shortcut is not needed.",
    )?;
    let overlaps = PAIRS
        .iter()
        .map(|&(top, under)| Overlap::new(game.coin(), game.pattern(top), game.pattern(under)));
    overlaps.collect::<Option<_>>().ok_or(Missing::Refused(
        "A pattern uses a face that never comes up, so there is no race.".into(),
    ))
}

fn divided(value: &Fraction, scale: u8) -> Fraction {
    ratio(value.numer().clone(), value.denom() * scale)
}

fn minus(first: &Fraction, second: &Fraction) -> Fraction {
    ratio(
        first.numer() * second.denom() - second.numer() * first.denom(),
        first.denom() * second.denom(),
    )
}

pub fn sliding(scene: &Scene) -> Drawing {
    let (game, overlaps) = (scene.game, overlaps(scene)?);
    // For a fair coin the fits are the binary digits of half the sum, which is Conway's own form.
    let is_binary = game.coin().is_fair() && game.coin().faces().len() == 2;
    let scale = if is_binary { 2 } else { 1 };
    let numbers: Vec<_> = overlaps.iter().map(|overlap| divided(&overlap.sum, scale)).collect();
    let (pair, shift) = (scene.state.slid / LONGEST % 4, scene.state.slid % LONGEST);
    let (top, under) = (game.pattern(PAIRS[pair].0), game.pattern(PAIRS[pair].1));
    let worth = |pair: usize, length| {
        overlaps[pair]
            .terms
            .iter()
            .find(|term| term.0 == length)
            .map(|term| divided(&term.1, scale))
    };

    let across = |place: usize| 40.0 + 34.0 * place as f64;
    let mut picture = Picture::new(
        across(2 * game.pattern(0).len().max(game.pattern(1).len()) - 1) - 10.0,
        112.0,
    );
    let mut lower = Picture::default();
    for (row, player) in [PAIRS[pair].0, PAIRS[pair].1].into_iter().enumerate() {
        picture.text(
            &format!("coloured {}", words::colour(player)),
            (8.0, 54.0 + 38.0 * row as f64),
            words::shape(player),
        );
    }
    for (place, &face) in top.iter().enumerate() {
        draw_face(&mut picture, game.coin().faces(), face.into(), (across(place), 54.0), 15.0);
        if place <= shift {
            picture.text(
                "name",
                (across(place), 18.0),
                if worth(pair, top.len() - place).is_some() { "1" } else { "0" },
            );
        }
    }
    for (place, &face) in under.iter().enumerate() {
        draw_face(&mut lower, game.coin().faces(), face.into(), (across(place), 92.0), 15.0);
    }
    let span = (top.len() - shift.min(top.len() - 1)) as f64 * 34.0;
    picture.rounded("panel", (across(shift) - 17.0 + span / 2.0, 73.0), (span, 76.0), 8.0);
    picture.shapes.rotate_right(1);
    picture.place("walker", (34.0 * shift as f64, 0.0), lower);
    let said = if worth(pair, top.len() - shift).is_some() {
        "The overlap agrees: write 1."
    } else {
        "The overlap differs: write 0."
    };
    let next = if shift + 1 < top.len() { scene.state.slid + 1 } else { (pair + 1) % 4 * LONGEST };
    let slide = controls(vec![
        scene.styled_button("primary", "Slide", None, Some(Action::Slide(next))),
        super::parts::note(said),
    ]);

    let row = |(index, &(top, under)): (usize, &(usize, usize))| {
        let lengths = (1..=game.pattern(top).len()).rev();
        let digits: String =
            lengths.map(|length| if worth(index, length).is_some() { '1' } else { '0' }).collect();
        let name = scene.toggle(
            &format!("{} over {}", scene.called(top), scene.called(under)),
            index == pair,
            Action::Slide(index * LONGEST),
        );
        vec![name, literal("", &digits), literal("", &words::amount(&numbers[index]))]
    };
    let header = ["Pair", "Fits", if is_binary { "Leading number" } else { "Sum of 1/P" }];
    let numbers_table = scrolling(
        "Leading numbers",
        table("list", &header, PAIRS.iter().enumerate().map(row).collect()),
    );
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| words::amount(&numbers[index]));
    let (on, against) = (minus(&numbers[0], &numbers[1]), minus(&numbers[2], &numbers[3]));
    let odds = ratio(on.numer() * against.denom(), against.numer() * on.denom());
    let caption = format!(
        "The odds on {} are ({a} − {b}) : ({c} − {d}) = {}, so it wins {}.",
        scene.called(1),
        words::odds(odds.numer(), odds.denom()),
        words::how_often(&scene.odds.wins[1])
    );
    drawn(
        vec![div("beside", vec![div("", vec![scene.svg(picture, said), slide]), numbers_table])],
        caption,
    )
}

pub fn gamblers(scene: &Scene) -> Drawing {
    let overlaps = overlaps(scene)?;
    let holds = |pair: usize| {
        let terms: Vec<_> =
            overlaps[pair].terms.iter().map(|term| words::amount(&term.1)).collect();
        let sum = words::amount(&overlaps[pair].sum);
        literal("", &if terms.len() > 1 { format!("{} = {sum}", terms.join(" + ")) } else { sum })
    };
    let (a, b) = (scene.called(0), scene.called(1));
    let leads =
        [minus(&overlaps[0].sum, &overlaps[1].sum), minus(&overlaps[2].sum, &overlaps[3].sum)];
    let rows = vec![
        vec![outcome(scene.game, 0), holds(0), holds(1)],
        vec![outcome(scene.game, 1), holds(3), holds(2)],
    ];
    let holdings = table(
        "list",
        &["If the winner is", &format!("{a}’s backers hold"), &format!("{b}’s backers hold")],
        rows,
    );
    let side = |player: usize| {
        let lead = if words::is_short(&leads[player]) {
            fraction(&leads[player])
        } else {
            words::amount(&leads[player]).into()
        };
        group(vec![lead, literal("unbroken", &format!(" × P({} wins)", scene.called(player)))])
    };
    let caption = format!(
        "{a}’s backers end {} ahead or {} behind. Fair bets must balance, so {b} wins {}.",
        words::amount(&leads[0]),
        words::amount(&leads[1]),
        words::how_often(&scene.odds.wins[1])
    );
    drawn(
        vec![
            scrolling("What the gamblers hold", holdings),
            div("equation", vec![side(0), " = ".into(), side(1)]),
        ],
        caption,
    )
}
