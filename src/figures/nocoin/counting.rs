//! The triples whose largest number is n, as three faces of a cube.

use super::RangeProps;
use crate::figures::common::Frame;
use crate::layout::Picture;
use crate::model::link::Range;
use crate::ui::Drawing;
use crate::words::{self, say};
use num_bigint::BigInt;
use penney::nocoin;
use yew::prelude::*;

#[component]
pub fn Counting(RangeProps { range }: &RangeProps) -> Html {
    let n = if let Range::UpTo(n @ 2..=12) = *range { n } else { 6 };
    let layer = say!(counting_layer, n, staircase = nocoin::staircase(n), layer = nocoin::layer(n));
    let counts = words::with_commas((1..=n.min(6)).map(|n| nocoin::triangles(n).to_string()));
    let triangles = words::grouped(nocoin::triangles(n));
    let conclusion = say!(counting_conclusion, n, triangles, triples = n.pow(3));
    let caption = words::paragraph([layer.clone(), say!(counting_caption, counts)]);
    let picture = picture(n);
    html! {
        <Frame {conclusion} {caption}>
            <Drawing {picture} summary={layer} />
        </Frame>
    }
}

fn picture(n: u64) -> Picture {
    let side = 104.0 / n as f64;
    let mut picture = Picture::new(350.0, 142.0);
    for person in 0..3usize {
        let left = 4.0 + 118.0 * person as f64;
        picture.text("small", (left + 52.0, 132.0), &say!(counting_face, person, n));
        for (a, b) in (1..=n).flat_map(|a| (1..=n).map(move |b| (a, b))) {
            // Each triple is drawn once: on the face of the first person round a ring with an n.
            let is_own = b < n || (a == n && person == 0);
            let class = if !is_own {
                "grid"
            } else if nocoin::is_heads(&[n, a, b].map(BigInt::from)) {
                "solid p5"
            } else {
                "track"
            };
            let at = (left + (a as f64 - 0.5) * side, 116.0 - (b as f64 - 0.5) * side);
            picture.rounded(class, at, (side - 2.0, side - 2.0), 1.0);
        }
    }
    picture
}
