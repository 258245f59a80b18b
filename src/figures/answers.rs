//! The exact answers, in full.

use super::parts::{
    controls, folded, fraction, group, literal, note, only_if, outcome, scrolling, table, tag, text,
};
use super::{Drawing, Drawn, Placing, Scene};
use crate::export::Sheet;
use crate::jobs::Missing;
use crate::link::Format;
use crate::state::{Action, Request};
use crate::words;
use num_traits::Zero;
use penney::page::approximate;
use penney::{Bounds, Fraction, Length, ratio};
use yew::prelude::*;

pub fn draw(scene: &Scene) -> Drawing {
    let (game, odds, steps) = (scene.game, &scene.odds, words::plural(scene.game.set().step));
    let waits = scene.jobs().waits(game);
    let row = |(slot, (name, chance)): (usize, (String, &Fraction))| {
        let wait = waits.as_ref().ok().and_then(|waits| waits.get(slot)?.as_ref());
        let wait =
            wait.map(|wait| length(scene, &format!("wait-{}", slot + 1), wait)).unwrap_or_default();
        let cells =
            vec![outcome(game, slot), scene.exact(&name, chance, in_full(scene, chance)), wait];
        (slot < game.players() || !chance.is_zero()).then_some(cells)
    };
    let mut rows: Vec<_> = scene.outcomes().into_iter().enumerate().filter_map(row).collect();
    let has_waits = waits.as_ref().map_or(true, |waits| waits[0].is_some());
    let columns = if has_waits { 3 } else { 2 };
    rows.iter_mut().for_each(|row| row.truncate(columns));
    let answers = table("list answers", &["Outcome", "Chance", "Mean wait alone"][..columns], rows);

    let variance = if scene.tightening.is_some() {
        Err(Missing::Working(0.0))
    } else {
        scene.jobs().variance(game, odds)
    };
    let spread =
        variance.as_ref().ok().and_then(|variance| (**variance).as_ref()).map(|variance| {
            format!(", with a standard deviation of {}", words::rounded(&square_root(variance)))
        });
    let mean = length(scene, "length", &odds.length);
    let mean = tag(
        "div",
        "mean",
        vec![format!("Mean {steps} in a game: ").into(), mean, spread.unwrap_or_default().into()],
    );
    let remarks: Vec<_> = words::oddities(game, odds)
        .into_iter()
        .chain(bounds(scene))
        .map(|remark| note(&remark))
        .collect();
    let working = [waits.err(), variance.err()]
        .into_iter()
        .find_map(|missing| if let Missing::Working(done) = missing? { Some(done) } else { None });
    let body = group(vec![scrolling("Answers", answers), mean, group(remarks), impossible(scene)]);
    Ok(Drawn { body, caption: words::verdict(game, odds), progress: scene.tightening.or(working) })
}

/// A tie and no winner are answers even when they cannot happen.
fn impossible(scene: &Scene) -> Html {
    let others =
        scene.outcomes().split_off(scene.game.players()).into_iter().zip(["a tie", "no winner"]);
    let zeros = others.filter(|other| other.0.1.is_zero()).map(|((name, chance), said)| {
        group(vec![
            format!("Chance of {said}: ").into(),
            scene.exact(&name, chance, "0".into()),
            ". ".into(),
        ])
    });
    tag("p", "note", zeros.collect())
}

/// To twenty digits or so: a float, and one step of Newton's method.
fn square_root(value: &Fraction) -> Fraction {
    let halves = (value.numer().bits() as i64 - value.denom().bits() as i64) / 2;
    let (up, down) = (halves.max(0) as usize, (-halves).max(0) as usize);
    let near_one = Fraction::new_raw(value.numer() << (2 * down), value.denom() << (2 * up));
    let root = words::from_float(approximate(&near_one).sqrt());
    let (top, bottom) = (root.numer() << up, root.denom() << down);
    if top.is_zero() {
        return root;
    }
    let sum = &top * &top * value.denom() + value.numer() * &bottom * &bottom;
    Fraction::new_raw(sum, top * bottom * value.denom() * 2)
}

fn length(scene: &Scene, name: &str, length: &Length) -> Html {
    match length {
        Length::Finite(mean) => scene.exact(name, mean, in_full(scene, mean)),
        Length::Infinite => scene.answer(name, "infinite".into(), "infinite".into()),
    }
}

/// The decimal, and the fraction: typeset if short, folded if huge.
fn in_full(scene: &Scene, value: &Fraction) -> Html {
    let (rounded, bits) = (
        words::decimal(
            value,
            scene.odds.bounds.as_ref().map_or(6, |bounds| proven_places(bounds).clamp(1, 9)),
        ),
        value.numer().bits().max(value.denom().bits()),
    );
    let is_exact =
        (ratio(value.numer() * 100_000, value.denom().clone())).is_integer() && bits < 17;
    let rounded = literal("", &format!(" {}\u{a0}{rounded}", if is_exact { "=" } else { "≈" }));
    match bits {
        _ if scene.odds.bounds.is_some() && !value.is_integer() => rounded,
        ..=64 if value.is_integer() => literal(
            "",
            &u64::try_from(value.numer()).map(penney::page::grouped).unwrap_or_default(),
        ),
        ..=40 => group(vec![fraction(value), rounded]),
        _ => group(vec![rounded, long_text(scene, "exactly", value.to_string())]),
    }
}

/// Text too long to read, folded away with a button to copy it.
pub fn long_text(scene: &Scene, summary: &str, whole: String) -> Html {
    let parts = vec![
        text("code", "", &whole),
        controls(vec![scene.button("Copy", Action::Ask(Request::Copy(whole)))]),
    ];
    only_if(scene.placing == Placing::InView, folded(summary, parts))
}

fn proven_places(bounds: &Bounds) -> usize {
    let (top, bottom) = (bounds.undecided.numer().bits(), bounds.undecided.denom().bits());
    if top == 0 { 12 } else { (bottom - top) as usize * 3 / 10 }
}

/// What is proven, where the odds are estimates.
pub fn bounds(scene: &Scene) -> Option<String> {
    let bounds = scene.odds.bounds.as_ref()?;
    let (least, undecided) = (&bounds.least[0], &bounds.undecided);
    let digits = (proven_places(bounds) + 2).min(12);
    // Rounded outwards, so that the bounds stay true.
    let scale = num_bigint::BigInt::from(10).pow(digits as u32);
    let floor = |value: &Fraction| value.numer() * &scale / value.denom();
    let [low, high] = [floor(least), floor(least) + floor(undecided) + 2]
        .map(|top| words::places(&ratio(top.min(scale.clone()), scale.clone()), digits));
    Some(format!(
        "After {} the chance for {} is proven to lie between {low} and {high}.",
        words::counted(bounds.horizon as u64, scene.game.set().step),
        scene.called(0)
    ))
}

/// Each outcome's chance in one line.
pub fn headline_answers(scene: &Scene) -> Html {
    let each = |(slot, (name, chance)): (usize, (String, &Fraction))| {
        let shown = scene.exact(&name, chance, scene.chance(chance).into());
        only_if(
            slot < scene.game.players() || !chance.is_zero(),
            tag("span", "", vec![outcome(scene.game, slot), " ".into(), shown]),
        )
    };
    tag("p", "chances", scene.outcomes().into_iter().enumerate().map(each).collect())
}

pub fn sheet(scene: &Scene) -> Result<Sheet, Missing> {
    let names = (0..scene.game.players())
        .map(|player| scene.game.spelt(player))
        .chain(["Tie".into(), "No winner".into()]);
    let row = |(name, (_, chance)): (String, (String, &Fraction))| {
        vec![
            name,
            words::in_full(chance, &scene.odds, Format::Fraction),
            words::decimal(chance, 10),
        ]
    };
    Ok(Sheet::new(
        &["Outcome", "Chance", "Decimal"],
        names.zip(scene.outcomes()).map(row).collect(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_root_is_right_in_every_digit_shown() {
        let root = ratio(3_670_344_487_444_767u64, 1);
        assert_eq!(words::rounded(&square_root(&(&root * &root))), "3,670,344,487,444,767");
        assert_eq!(words::rounded(&square_root(&ratio(2, 1))), "1.414");
        assert_eq!(words::rounded(&square_root(&ratio(0, 1))), "0");
    }
}
