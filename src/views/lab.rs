use super::{Props, display_options, rule, titled};
use crate::figures::parts::{controls, div, folded, text};
use crate::figures::{self, Page};
use crate::link::Link;
use yew::prelude::*;

const FAMOUS: [(&str, &str); 5] = [
    ("ABRACADABRA", "faces=ABCDEFGHIJKLMNOPQRSTUVWXYZ&patterns=ABRACADABRA"),
    ("The slower pattern wins", "patterns=THTH,HTHH"),
    ("Five heads in 20 tosses", "patterns=HHHHH&limit=20"),
    ("Three players", "patterns=HHTH,HTHH,THHH"),
    ("Double six", "faces=123456&patterns=66,56"),
];

pub fn draw(props: &Props) -> Html {
    let page = props.page;
    let coin = vec![
        figures::coin_options(page),
        figures::game_options(page),
        rule(page),
        folded("Options", vec![display_options(page)]),
    ];
    let fields =
        vec![famous(page), div("beside", vec![figures::picker(page, false), div("stack", coin)])];
    props.article(fields, |scene| {
        let pair = |first, second| div("beside", vec![titled(scene, first), titled(scene, second)]);
        vec![pair("answers", "length"), pair("bias", "simulation")]
    })
}

fn famous(page: &Page) -> Html {
    let example = |(name, query): (&str, &str)| {
        page.link("pill", name.into(), page.state.link.clone().playing(&Link::parse(query)), false)
    };
    controls(
        [text("span", "note", "Famous questions")].into_iter().chain(FAMOUS.map(example)).collect(),
    )
}
