use super::{Props, titled};
use crate::figures::parts::{div, note, only_if, paragraph, tag};
use crate::figures::{self, Scene};
use crate::link::View;
use penney::page::{RULE_SETS, RuleSet};
use yew::prelude::*;

pub fn draw(props: &Props) -> Html {
    let lead = paragraph(
        "People have tried many ways to mend the bet, or to make it stranger. Each one here can be played, and is solved.",
    );
    props.article(vec![lead], |scene| {
        let cards = RULE_SETS.iter().map(|set| card(scene, set));
        vec![div("gallery", cards.chain([titled(scene, "fairness")]).collect())]
    })
}

fn card(scene: &Scene, set: &'static RuleSet) -> Html {
    let link = scene.state.link.clone().under(set, None).in_view(View::Play);
    let parts = vec![
        figures::thumbnail(scene, set).unwrap_or_default(),
        tag("h2", "", vec![scene.link("", set.title.into(), link, false)]),
        paragraph(set.rule),
        only_if(!scene.is_hidden(), paragraph(set.surprise)),
        note(set.credit),
    ];
    tag("section", "rules", parts)
}
