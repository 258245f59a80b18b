//! Where the patterns go in the graph of best replies: each ring is a circle, with the openings that
//! lead into it fanned out around it.

use super::arrows::Pill;
use super::picture::{Picture, Point};
use crate::words;
use std::f64::consts::TAU;

/// Patterns, each with an arrow to the one that beats it.
pub struct Web<'a> {
    pub names: &'a [String],
    pub beaten_by: &'a [usize],
    pub rings: &'a [Vec<usize>],
}

impl Web<'_> {
    /// These give each node the class of its arrow, if that is drawn, and its own.
    pub fn picture(
        &self,
        arrow_class: &dyn Fn(usize) -> Option<&'static str>,
        node_class: &dyn Fn(usize) -> &'static str,
    ) -> Picture {
        let longest = self.names.iter().map(|name| words::width(name)).fold(0.0, f64::max);
        let size = (11.9 * longest + 12.0, 26.0);
        let gap =
            if self.names.len() <= 9 && self.names[0].chars().count() <= 3 { 34.0 } else { 14.0 };
        let (places, (width, height)) =
            reply_places(self.beaten_by, self.rings, (size.0 + gap, 50.0));
        let pill = |node: usize| Pill { at: places[node], size };
        let mut picture = Picture::new(width, height);
        for (node, &winner) in self.beaten_by.iter().enumerate() {
            let bend = if self.beaten_by[winner] == node { 14.0 } else { 0.0 };
            if let Some(class) = arrow_class(node) {
                picture.arrow(class, &pill(node), &pill(winner), (bend, 0.0), "");
            }
        }
        for (node, name) in self.names.iter().enumerate() {
            let mut drawn = Picture::default();
            drawn.rounded("", places[node], size, 8.0);
            drawn.text("name", places[node], name);
            picture.pickable(&format!("node {}", node_class(node)), Some(name.clone()), drawn);
        }
        picture
    }
}

/// `best[x]` is the reply to `x`, and `room` the space that a node needs. Returns places and the size.
fn reply_places(best: &[usize], rings: &[Vec<usize>], room: Point) -> (Vec<Point>, Point) {
    let (mut places, mut size) = (vec![(0.0, 0.0); best.len()], (0.0f64, 0.0));
    for ring in rings {
        let feeders = |node: usize| {
            (0..best.len()).filter(move |other| best[*other] == node && !ring.contains(other))
        };
        // A depth-first walk gives each tip of a branch the next slot round the circle.
        let (mut slotted, mut slots) = (Vec::new(), 0.0);
        let mut stack: Vec<_> = ring.iter().rev().map(|&node| (node, 0.0)).collect();
        while let Some((node, depth)) = stack.pop() {
            slotted.push((node, depth, slots));
            slots += f64::from(u8::from(feeders(node).count() == 0));
            stack.extend(feeders(node).map(|feeder| (feeder, depth + 1.0)));
        }
        let inner = (slots * 1.25 / TAU).max(0.85);
        let place = |depth: f64, slot: f64| {
            let (sin, cos) = (TAU * (slot + 0.5) / slots).sin_cos();
            if slotted.len() == ring.len() && ring.len() > 8 {
                // A long bare ring stands as two bowed columns, since names are wider than they are tall.
                let down = slots / 2.0 - (slot + 0.5 - slots / 2.0).abs();
                return ((sin.signum() * 0.55 + sin * 0.5) * room.0, (down - slots / 4.0) * room.1);
            }
            let reach = inner + depth * 1.15;
            (sin * reach * room.0, -cos * reach * room.1)
        };
        let reach = |along: fn(Point) -> f64| {
            slotted.iter().map(|&(_, depth, slot)| along(place(depth, slot))).fold(0.0, f64::max)
        };
        let centre = (reach(|at| -at.0) + room.0 / 2.0, size.1 + reach(|at| -at.1) + room.1 / 2.0);
        for &(node, depth, slot) in &slotted {
            places[node] = (centre.0 + place(depth, slot).0, centre.1 + place(depth, slot).1);
        }
        size = (
            size.0.max(centre.0 + reach(|at| at.0) + room.0 / 2.0),
            centre.1 + reach(|at| at.1) + room.1 / 2.0,
        );
    }
    (places, size)
}
