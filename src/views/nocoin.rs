use super::{Props, section, titled};
use crate::figures::parts::{controls, div, fraction, note, only_if, paragraph, tag, text};
use crate::figures::{self, Scene};
use crate::link::{Link, Range, View};
use crate::state::Action;
use crate::words;
use penney::page::grouped;
use yew::prelude::*;

const PRESETS: [(&str, &str); 4] = [
    ("Weekdays", "7"),
    ("Months", "12"),
    ("Days of the month", "31"),
    ("Real birthdays", "birthdays"),
];

pub fn draw(props: &Props) -> Html {
    let page = props.page;
    let range = page.state.link.get("range").unwrap_or("31");
    let presets = PRESETS.map(|(label, value)| {
        page.toggle(label, value == range, Action::Set("range", value.into()))
    });
    let fields = vec![
        paragraph(
            "Each of you thinks of a whole number. If every number is less than the other two together, it is heads.",
        ),
        figures::secret_numbers(page),
        controls(
            [page.field("Choosing from 1 to", "range", "31")].into_iter().chain(presets).collect(),
        ),
    ];
    props.article(fields, |scene| {
        vec![
            div("beside", vec![titled(scene, "sticks"), section("Is it fair?", chance(scene))]),
            div("beside", vec![titled(scene, "excess"), titled(scene, "counting")]),
            note("The idea comes from the Abrazolica blog."),
        ]
    })
}

fn chance(scene: &Scene) -> Vec<Html> {
    let heads = figures::heads(scene.setup.range);
    let choosing = match scene.setup.range {
        Range::UpTo(n) => {
            format!("If each chooses evenly from 1 to {}, heads has chance ", grouped(n))
        }
        Range::Birthdays => {
            "If each gives the day of the month they were born on, heads has chance ".into()
        }
    };
    let exact = scene.answer("heads", heads.to_string(), fraction(&heads));
    let digits = heads.denom().bits() as usize * 3 / 10 + 3;
    let said = tag(
        "p",
        "verdict",
        vec![choosing.into(), exact, format!(" ≈\u{a0}{}", words::decimal(&heads, digits)).into()],
    );
    let game = scene
        .state
        .link
        .clone()
        .playing(&Link::default().with("p", &heads.to_string()))
        .without(&["range", "numbers"]);
    let birthdays = format!(
        "The choices must be even. Real birthdays are not, since some months have no 29th, 30th or 31st: they give {}, not {}.",
        words::decimal(&figures::heads(Range::Birthdays), 5),
        words::decimal(&figures::heads(Range::UpTo(31)), 5)
    );
    let caveats = [
        "Agree on a largest number first. There is no even way to choose among all whole numbers.",
        "It trusts everyone: one person who writes a huge number forces tails.",
    ];
    let answers = vec![
        said,
        controls(vec![scene.link(
            "pill",
            "Play Penney’s game with this coin".into(),
            game.in_view(View::Play),
            false,
        )]),
        paragraph(&birthdays),
    ];
    vec![
        only_if(!scene.is_hidden(), div("stack", answers)),
        tag("ul", "", caveats.map(|caveat| text("li", "", caveat)).into()),
    ]
}
