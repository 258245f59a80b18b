//! One node of a graph. It is a component, so that a toss redraws only the nodes that it touches.

mod gauge;
mod props;

pub use props::{NodeChance, Purpose};

use crate::context::{Look, Placement, use_dispatch, use_look, use_names};
use crate::layout::{Picture, Pill, number, rounded_box};
use crate::model::{Action, AnswerName};
use crate::ui::{Shapes, translate_attribute};
use crate::words;
use gauge::gauge;
use penney::{Fraction, Game};
use props::Props;
use yew::prelude::*;

#[component]
pub fn GraphNode(props: &Props) -> Html {
    let look = use_look();
    let dispatch = use_dispatch();
    let names = use_names();
    let is_exercise = props.purpose == Purpose::Exercise;
    let game = use_context::<Game>().filter(|_| props.is_pickable());
    let pattern = game.and_then(|game| game.coin().try_pattern(&props.node().label).ok());
    let class = classes!("node", props.tint(), pattern.is_some().then_some("pickable"));
    let onclick = pattern.map(|pattern| dispatch.with(move |_| Action::Pick(0, pattern.clone())));
    let outline = rounded_box(props.pill.at, props.pill.size, props.corner_radius());
    let owner = props.owner().map(|player| {
        let name = words::role_name(&names, look.view.door(), player, 2);
        name.filter(|name| words::width(name) <= 6.0).unwrap_or_else(|| words::shape(player).into())
    });
    let gauged = props
        .written_chance()
        .filter(|_| props.has_visible_chance() && props.node().ends.is_none());
    html! {
        <g {class} {onclick}>
            <path class="backing" d={outline.clone()} />
            <path d={outline} />
            if let Some(chance) = gauged {
                { gauge(props, chance) }
            }
            if !is_exercise || props.index == 0 {
                { name_text(props) }
            }
            if look.numbered && !is_exercise && !props.is_dot() {
                { index_text(props) }
            }
            if let Some(note) = props.note().or(owner.as_deref()) {
                { note_text(props, note) }
            }
            if let Some(chance) = props.written_chance() {
                { chance_text(props, chance, look) }
            }
        </g>
    }
}

fn name_text(props: &Props) -> Html {
    let class = if props.is_dot() {
        "name small tag hint"
    } else if props.is_roomy() {
        "name"
    } else {
        "name small"
    };
    let has_second_line =
        props.has_visible_chance() || props.note().is_some() || props.owner().is_some();
    let Pill { at: (x, y), size: (_, height) } = props.pill;
    let lift = if has_second_line { height / 4.0 - 1.5 } else { 0.0 };
    if let Some(tosses) = props.coins() {
        let mut coins = Picture::default();
        coins.small_coins(&props.graph().faces, tosses, (x, y - lift));
        return html! { <Shapes picture={coins} /> };
    }
    html! {
        <text {class} x={number(x)} y={number(y - lift)} dy=".35em" translate="no">
            { shortened(&words::node_name(props.graph(), props.index)) }
        </text>
    }
}

/// A long label keeps its end, which is what the next toss builds on.
fn shortened(label: &str) -> String {
    let length = label.chars().count();
    if length <= 10 {
        label.into()
    } else {
        ['…'].into_iter().chain(label.chars().skip(length - 8)).collect()
    }
}

fn index_text(props: &Props) -> Html {
    let Pill { at: (x, y), size: (width, height) } = props.pill;
    let left = number(x - width / 2.0 - 2.0);
    let top = number(y - height / 2.0);
    html! { <text class="small tag number" x={left} y={top} translate="no">{ props.index }</text> }
}

fn note_text(props: &Props, note: &str) -> Html {
    let (x, y) = props.second_line();
    let translate = translate_attribute(note);
    html! {
        <text class="small" x={number(x)} y={number(y)} dy=".35em" {translate}>{ note }</text>
    }
}

fn chance_text(props: &Props, chance: &Fraction, look: Look) -> Html {
    let class = if props.has_visible_chance() { "small" } else { "unseen" };
    let (x, y) = props.second_line();
    let is_answer =
        props.is_pickable() && props.graph().player == 1 && look.placement != Placement::Preview;
    let name = is_answer.then(|| AnswerName::Node(props.node().label.clone()).to_string());
    let value = is_answer.then(|| chance.to_string());
    let text = look.chance(chance);
    let text = if text.chars().count() <= 6 { text } else { words::percent(chance) };
    html! {
        <text
            {class}
            x={number(x)}
            y={number(y)}
            dy=".35em"
            translate="no"
            data-answer={name}
            data-value={value}
        >
            { text }
        </text>
    }
}
