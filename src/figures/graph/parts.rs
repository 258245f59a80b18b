//! One edge and one node. Each is a component, so a toss draws again only the few that it touches.

use super::{LaidOut, Purpose};
use crate::context::{Placement, use_dispatch, use_look};
use crate::layout::{Arrow, GraphLayout, Pill, Point, heat_class, number, rounded_box};
use crate::model::{Action, AnswerName};
use crate::words;
use penney::Outcome;
use penney::page::{Flow, approximate};
use strum::IntoStaticStr;
use yew::prelude::*;

/// Its name is its class.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Stress {
    Taken,
    Next,
    Plain,
    Faint,
    Unused,
}

#[derive(PartialEq, Properties)]
pub struct EdgeProps {
    pub from: Pill,
    pub to: Pill,
    pub bend: Point,
    pub label: AttrValue,
    pub stress: Stress,
    pub is_crowded: bool,
    /// The number of a toss, and the games of a [`Flow`] that it sent this way.
    pub load: Option<(usize, u32)>,
}

#[component]
pub fn GraphEdge(
    EdgeProps { from, to, bend, label, stress, is_crowded, load }: &EdgeProps,
) -> Html {
    let is_labelled = !is_crowded || !matches!(stress, Stress::Faint | Stress::Unused);
    html! {
        if let Some(Arrow { shaft, barb, label_at: (x, y) }) = Arrow::new(from, to, *bend) {
            <g class={classes!("edge", <&str>::from(*stress))}>
                if let Some((toss, games @ 1..)) = *load {
                    <path key={toss} class="load" d={shaft.clone()} stroke-width={number(3.0 + 20.0 * (f64::from(games) / f64::from(Flow::GAMES)).sqrt())} />
                }
                <path class="shaft" d={shaft} />
                <path class="barb" d={barb} />
                if is_labelled {
                    <text class="tag" x={number(x)} y={number(y)} dy=".35em">
                        { label }
                    </text>
                }
            </g>
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum NodeChance {
    Shown,
    Concealed,
    Absent,
    Replaced(String),
}

#[derive(PartialEq, Properties)]
pub struct NodeProps {
    pub laid_out: LaidOut,
    pub index: usize,
    pub pill: Pill,
    pub purpose: Purpose,
    pub chance: NodeChance,
    pub shows_goal: bool,
    pub is_duel: bool,
}

#[component]
pub fn GraphNode(
    NodeProps { laid_out, index, pill, purpose, chance, shows_goal, is_duel }: &NodeProps,
) -> Html {
    let look = use_look();
    let dispatch = use_dispatch();
    let (graph, layout) = &**laid_out;
    let node = &graph.nodes[*index];
    let Pill { at: (x, y), size: (width, height) } = *pill;
    let is_seen = *chance == NodeChance::Shown;
    let note = match chance {
        NodeChance::Replaced(note) if layout.roomy && !note.is_empty() => Some(note.as_str()),
        _ => None,
    };
    let chance = node.chance.as_ref().filter(|_| is_seen || *chance == NodeChance::Concealed);

    let (tint, radius) = match (node.ends.filter(|_| *shows_goal), chance) {
        (Some(Outcome::Win(player)), _) => {
            (classes!("goal", words::colour(player)), if player == 0 { height / 2.0 } else { 3.0 })
        }
        (None, Some(chance)) if *is_duel && is_seen => {
            (classes!(heat_class(approximate(chance) * 1.4 - 0.7)), (height / 2.2).min(10.0))
        }
        _ => (Classes::new(), (height / 2.2).min(10.0)),
    };
    let outline = rounded_box(pill.at, pill.size, radius);
    let name_class = match layout.roomy {
        _ if pill.size == GraphLayout::DOT => "name small tag hint",
        true => "name",
        false => "name small",
    };
    let lift =
        if layout.roomy && is_seen && chance.is_some() || note.is_some() { 8.0 } else { 0.0 };

    let is_pattern = *purpose == Purpose::Play && graph.order.is_some();
    let label = node.label.clone();
    let onclick = is_pattern.then(|| dispatch.with(move |_| Action::Pick(0, label.clone())));
    let is_answer = is_pattern && graph.player == 1 && look.placement != Placement::Preview;
    html! {
        <g class={classes!("node", tint, is_pattern.then_some("pickable"))} {onclick}>
            <path class="backing" d={outline.clone()} />
            <path d={outline} />
            if *purpose != Purpose::Exercise || *index == 0 {
                <text class={name_class} x={number(x)} y={number(y - lift)} dy=".35em">
                    { ending(&words::node_name(graph, *index)) }
                </text>
            }
            if look.numbered && *purpose != Purpose::Exercise && pill.size != GraphLayout::DOT {
                <text class="small tag number" x={number(x - width / 2.0 - 2.0)} y={number(y - height / 2.0)}>{ *index }</text>
            }
            if let Some(note) = note {
                <text class="small" x={number(x)} y={number(y + 9.0)} dy=".35em">{ note }</text>
            }
            if let Some(chance) = chance {
                <text
                    class={if layout.roomy && is_seen { "small" } else { "unseen" }}
                    x={number(x)}
                    y={number(y + 9.0)}
                    dy=".35em"
                    data-answer={is_answer.then(|| AnswerName::Node(node.label.clone()).to_string())}
                    data-value={is_answer.then(|| chance.to_string())}
                >
                    { Some(look.chance(chance)).filter(|said| said.chars().count() <= 6).unwrap_or_else(|| words::percent(chance)) }
                </text>
            }
        </g>
    }
}

/// A long label keeps its end, which is what the next toss builds on.
fn ending(label: &str) -> String {
    let letters = Vec::from_iter(label.chars());
    if letters.len() <= 10 {
        label.into()
    } else {
        ['…'].iter().chain(&letters[letters.len() - 8..]).collect()
    }
}
