//! Pictures as SVG.

use super::coin::{Metals, use_metals};
use super::{Scroll, translate_attribute, use_screen};
use crate::layout::{Picture, Point, Shape, number};
use yew::prelude::*;

/// Labels are this many units high, so a picture sized in these grows with the text around it.
const EM: f64 = 15.0;
/// A wider picture scrolls rather than shrink its labels.
const WIDEST: f64 = 760.0;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub size: Point,
    /// What a screen reader says. With none, the picture is decoration.
    #[prop_or_default]
    pub summary: AttrValue,
    pub children: Html,
}

#[component]
pub fn Canvas(CanvasProps { size: (width, height), summary, children }: &CanvasProps) -> Html {
    let widest = if use_screen().narrow { WIDEST * 0.65 } else { WIDEST };
    let width_in_ems = number(width / EM) + "em";
    let view_box = format!("0 0 {} {}", number(*width), number(*height));
    let svg = html! {
        <svg
            class="picture"
            role="img"
            aria-label={summary}
            aria-hidden={summary.is_empty().then_some("true")}
            width={width_in_ems}
            viewBox={view_box}
        >
            { children.clone() }
        </svg>
    };
    if *width > widest {
        html! { <Scroll label={summary}>{ svg }</Scroll> }
    } else {
        svg
    }
}

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    pub picture: Picture,
    #[prop_or_default]
    pub summary: AttrValue,
    /// Told what a clicked group picks.
    #[prop_or_default]
    pub onpick: Option<Callback<String>>,
}

#[component]
pub fn Drawing(DrawingProps { picture, summary, onpick }: &DrawingProps) -> Html {
    let metals = use_metals();
    html! {
        <Canvas size={(picture.width, picture.height)} {summary}>
            { metals.define(&picture.shapes) }
            { draw_all(&picture.shapes, metals, onpick.as_ref()) }
        </Canvas>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShapesProps {
    pub picture: Picture,
}

/// A picture's shapes, for use within a [`Canvas`].
#[component]
pub fn Shapes(ShapesProps { picture }: &ShapesProps) -> Html {
    let metals = use_metals();
    html! {
        <>
            { metals.define(&picture.shapes) }
            { draw_all(&picture.shapes, metals, None) }
        </>
    }
}

fn draw_all(shapes: &[Shape], metals: Metals, onpick: Option<&Callback<String>>) -> Html {
    (0..).zip(shapes).map(|(index, shape)| draw(index, shape, metals, onpick)).collect()
}

fn draw(index: u64, shape: &Shape, metals: Metals, onpick: Option<&Callback<String>>) -> Html {
    match shape {
        Shape::Path { class, outline } => html! {
            <path key={index} {class} d={outline.clone()} />
        },
        Shape::Text { class, at: (x, y), text } => html! {
            <text
                key={index}
                {class}
                x={number(*x)}
                y={number(*y)}
                dy=".35em"
                translate={translate_attribute(text)}
            >
                { text.as_str() }
            </text>
        },
        Shape::Coin(coin) => metals.draw(index, coin),
        Shape::Group { class, key, transform, picks, shapes } => {
            // Unique among its siblings, and new whenever the group's own key changes.
            let key = index + (key << 20);
            let pick = picks.clone().zip(onpick);
            let onclick = pick.map(|(picked, onpick)| onpick.reform(move |_| picked.clone()));
            let transform = (!transform.is_empty()).then(|| transform.clone());
            html! {
                <g {key} {class} {transform} {onclick}>
                    { draw_all(shapes, metals, onpick) }
                </g>
            }
        }
    }
}
