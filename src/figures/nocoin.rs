//! The toss with no coin: three numbers as sticks.

use super::parts::{controls, paragraph, text};
use super::{Drawing, Page, Scene, drawn, events};
use crate::layout::{Axis, Picture, Plot};
use crate::link::Range;
use crate::state::Action;
use crate::words;
use num_bigint::BigInt;
use penney::page::{approximate, grouped};
use penney::{Fraction, nocoin, ratio};
use yew::prelude::*;

pub fn heads(range: Range) -> Fraction {
    match range {
        Range::UpTo(n) => nocoin::heads(n),
        Range::Birthdays => nocoin::heads_for_birthdays(),
    }
}

/// Three fields that show nothing until all are filled in and revealed.
pub fn secret_numbers(page: &Page) -> Html {
    let (secrets, shown) = (&page.state.secrets, page.state.link.get("numbers"));
    let field = |person: usize| {
        let value =
            shown.map_or(&*secrets[person], |shown| shown.split(',').nth(person).unwrap_or(""));
        let kind = if shown.is_some() { "text" } else { "password" };
        page.input(
            kind,
            ["First", "Second", "Third"][person],
            value,
            "a number",
            Box::new(move |text| Action::Secret(person, text)),
        )
    };
    let button = match shown {
        Some(_) => ("New numbers", Some(String::new())),
        None => (
            "Show the numbers",
            secrets
                .iter()
                .all(|text| !text.trim().is_empty())
                .then(|| secrets.clone().map(|text| text.replace(',', " ")).join(",")),
        ),
    };
    let action = button.1.map(|numbers| Action::Set("numbers", numbers));
    let entered = action.clone().filter(|_| shown.is_none());
    let onkeydown = page.on(move |event: KeyboardEvent| {
        entered.clone().filter(|_| event.key() == "Enter" && events::is_within(&event, "input"))
    });
    let button = page.styled_button("primary", button.0, None, action);
    html! { <div class="secrets" {onkeydown}>{ controls((0..3).map(field).chain([button]).collect()) }</div> }
}

pub fn sticks(scene: &Scene) -> Drawing {
    let Some(numbers) = &scene.setup.numbers else {
        let caption =
            "It is heads if the three lengths close into a triangle, as 3, 4 and 5 do.".to_owned();
        return drawn(
            vec![scene.svg(triangle([&5.into(), &4.into(), &3.into()], ""), &caption)],
            caption,
        );
    };
    let longest = (0..3).max_by_key(|&person| &numbers[person]).unwrap_or(0);
    let sticks = [0, 1, 2].map(|turn| &numbers[(longest + turn) % 3]);
    let [a, b, c] = sticks.map(label);
    let (face, name, caption) = match nocoin::is_heads(numbers) {
        true => (
            "H",
            "Heads",
            format!("{b} + {c} is more than {a}, so the sticks make a triangle: heads."),
        ),
        false => (
            "T",
            "Tails",
            format!("{b} + {c} is not more than {a}, so the sticks make no triangle: tails."),
        ),
    };
    let result = scene.answer("toss", face.into(), text("strong", "result", name));
    drawn(vec![scene.svg(triangle(sticks, "closing"), &caption), result], caption)
}

fn label(number: &BigInt) -> String {
    words::decimal(&ratio(number.clone(), 1), 16)
}

/// The longest stick lies flat, and the others swing down from its ends.
fn triangle(sticks: [&BigInt; 3], class: &str) -> Picture {
    const BASE: f64 = 220.0;
    let [_, left, right] = sticks
        .map(|stick| approximate(&Fraction::new_raw(stick.clone(), sticks[0].clone())).max(0.004));
    let across = (left * left - right * right + 1.0) / 2.0;
    let height = (left * left - across * across).max(0.0).sqrt();
    // Room for the sticks to stand upright before they swing.
    let floor = left.max(right) * BASE * 0.9 + 8.0;
    let mut picture = Picture::new(340.0, floor + 36.0);
    picture.line("stick", &[(60.0, floor + 7.0), (60.0 + BASE, floor + 7.0)]);
    picture.text("name", (170.0, floor + 25.0), &label(sticks[0]));
    for (stick, length, run, side) in
        [(sticks[1], left, across, 1.0), (sticks[2], right, 1.0 - across, -1.0)]
    {
        let (rise, foot) = (height.atan2(run.max(0.0)), (170.0 - side * BASE / 2.0, floor));
        let (mut upright, mut swung) = (Picture::default(), Picture::default());
        upright.line("stick short", &[(0.0, 0.0), (0.0, -length * BASE)]);
        swung.turn(class, 0, side * (90.0 - rise.to_degrees()), upright);
        picture.place("", foot, swung);
        let (sin, cos) = rise.sin_cos();
        let middle = (
            foot.0 + side * (cos * length * BASE / 2.0 - sin * 20.0),
            foot.1 - sin * length * BASE / 2.0 - cos * 16.0,
        );
        picture.text("name tag", middle, &label(stick));
    }
    picture
}

pub fn excess(scene: &Scene) -> Drawing {
    const MOST: u64 = 31;
    let mut plot = Plot::new(
        scene.narrow,
        Axis::counts(0.0, MOST as f64 + 1.0, "n, the largest number"),
        Axis::chances(0.48, 0.64, "chance of heads"),
    );
    let point = |n: u64| (n as f64, approximate(&nocoin::heads(n)));
    plot.line("rule", &[(0.0, 0.5), (99.0, 0.5)]);
    plot.line("curve", &(2..=MOST).map(point).collect::<Vec<_>>());
    for (n, name) in [(2, "n = 2"), (7, "weekdays"), (12, "months"), (MOST, "days")] {
        plot.dot("solid", point(n));
        plot.label("", (n as f64 + 2.0, point(n).1 + if n == 7 { 0.006 } else { 0.0 }), name);
    }
    let over = |n| {
        let heads = nocoin::heads(n);
        ratio(heads.numer() * 2 - heads.denom(), heads.denom() * 2)
    };
    let caption = format!(
        "Heads is ahead of a half by 1/(2n²): {} for weekdays, {} for months and {} for days of the month.",
        over(7),
        over(12),
        over(MOST)
    );
    drawn(vec![scene.svg(plot.picture, &caption)], caption)
}

/// The triples whose largest number is n, as three faces of a cube.
pub fn counting(scene: &Scene) -> Drawing {
    let n = if let Range::UpTo(n @ 2..=12) = scene.setup.range { n } else { 6 };
    let (side, mut picture) = (104.0 / n as f64, Picture::new(350.0, 142.0));
    for (person, name) in ["first", "second", "third"].into_iter().enumerate() {
        let left = 4.0 + 118.0 * person as f64;
        picture.text("small", (left + 52.0, 132.0), &format!("{name} is {n}"));
        for (a, b) in (1..=n).flat_map(|a| (1..=n).map(move |b| (a, b))) {
            // Each triple is drawn once: on the face of the first person, in a ring, who holds an n.
            let is_own = b < n || a == n && person == 0;
            let is_heads = nocoin::is_heads(&[n, a, b].map(BigInt::from));
            let class = if !is_own {
                "grid"
            } else if is_heads {
                "solid"
            } else {
                "track"
            };
            picture.rounded(
                class,
                (left + (a as f64 - 0.5) * side, 116.0 - (b as f64 - 0.5) * side),
                (side - 2.0, side - 2.0),
                1.0,
            );
        }
    }
    let counts: Vec<_> = (1..=n.min(6)).map(|n| nocoin::triangles(n).to_string()).collect();
    let layer = format!(
        "Of the triples whose largest number is {n}, the highlighted ones make a triangle: three staircases of {} and one corner, {} in all.",
        n * (n - 1) / 2,
        nocoin::triangles(n) - nocoin::triangles(n - 1)
    );
    let sum = format!(
        "Adding these layers gives {}, …, which is n(n²+1)/2: {} of the {} triples up to {n}.",
        counts.join(", "),
        nocoin::triangles(n),
        grouped(n.pow(3))
    );
    drawn(vec![scene.svg(picture, &layer), paragraph(&layer)], sum)
}
