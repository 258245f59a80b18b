//! The coin as SVG. Its colours are those of the coin in a pattern, in `coin.css`.

use super::translate_attribute;
use crate::layout::{Coin, Shape, number};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use yew::prelude::*;

/// The inner ring's share of the radius.
const RING: f64 = 0.84;

/// One picture's gradients. It cannot borrow another's, which would vanish when that was hidden.
#[derive(Clone, Copy)]
pub struct Metals(usize);

#[hook]
pub fn use_metals() -> Metals {
    static PICTURES: AtomicUsize = AtomicUsize::new(0);
    *use_memo((), |()| Metals(PICTURES.fetch_add(1, Ordering::Relaxed)))
}

impl Metals {
    fn id(self, face: &str) -> String {
        format!("{face}-{}", self.0)
    }

    /// A gradient for each face among these shapes.
    pub fn define(self, shapes: &[Shape]) -> Html {
        html! {
            for face in faces_among(shapes) {
                <radialGradient id={self.id(face)} class={face} cx="0.35" cy="0.3" r="0.8">
                    <stop class="lit" offset="0" />
                    <stop offset="0.5" />
                    <stop class="dim" offset="1" />
                </radialGradient>
            }
        }
    }

    pub fn draw(self, key: u64, Coin { face, at: (x, y), radius, mark }: &Coin) -> Html {
        let [x, y] = [*x, *y].map(number);
        let fill = format!("url(#{})", self.id(face));
        // As large as any label, if the coin has room for that.
        let size = (1.15 * radius).max(15.0).min(1.4 * radius);
        html! {
            <g {key} class={classes!("piece", *face)} font-size={number(size)}>
                <circle cx={x.clone()} cy={y.clone()} r={number(*radius)} {fill} />
                <circle class="inner" cx={x.clone()} cy={y.clone()} r={number(RING * radius)} />
                <text class="letter" {x} {y} dy=".35em" translate={translate_attribute(mark)}>
                    { mark.as_str() }
                </text>
            </g>
        }
    }
}

fn faces_among(shapes: &[Shape]) -> BTreeSet<&'static str> {
    let faces = |shape: &Shape| match shape {
        Shape::Coin(coin) => BTreeSet::from([coin.face]),
        Shape::Group { shapes, .. } => faces_among(shapes),
        Shape::Path { .. } | Shape::Text { .. } => BTreeSet::new(),
    };
    shapes.iter().flat_map(faces).collect()
}
