//! Where the patterns go in the graph of best replies: each ring is a circle, with the openings
//! that lead into it fanned out around it.

use super::arrows::Pill;
use super::nodes::{MOST_COINS, width_in_coins};
use super::picture::{Picture, Point};
use crate::words;
use std::f64::consts::TAU;

/// Patterns, each with an arrow to the one that beats it.
pub struct ReplyGraph<'a> {
    pub names: &'a [String],
    pub beaten_by: &'a [usize],
    pub rings: &'a [Vec<usize>],
}

impl ReplyGraph<'_> {
    /// These give each node the class of its arrow, if that is drawn, and its own.
    pub fn picture(
        &self,
        arrow_class: impl Fn(usize) -> Option<&'static str>,
        node_class: impl Fn(usize) -> &'static str,
    ) -> Picture {
        let longest = self.names.iter().map(|name| words::width(name)).fold(0.0, f64::max);
        let label =
            |drawn: &mut Picture, node: usize, at| drawn.text("name", at, &self.names[node]);
        self.labelled((11.9 * longest + 12.0, 26.0), label, arrow_class, node_class)
    }

    /// The same with each pattern as coins, if they are few enough.
    pub fn picture_in_coins(
        &self,
        faces: &[char],
        patterns: &[&[u8]],
        arrow_class: impl Fn(usize) -> Option<&'static str>,
        node_class: impl Fn(usize) -> &'static str,
    ) -> Picture {
        let length = patterns[0].len();
        if length > MOST_COINS {
            return self.picture(arrow_class, node_class);
        }
        let label =
            |drawn: &mut Picture, node: usize, at| drawn.small_coins(faces, patterns[node], at);
        self.labelled((width_in_coins(length) + 2.0, 28.0), label, arrow_class, node_class)
    }

    /// `label` draws a node's name at a point, within `size`.
    fn labelled(
        &self,
        size: Point,
        label: impl Fn(&mut Picture, usize, Point),
        arrow_class: impl Fn(usize) -> Option<&'static str>,
        node_class: impl Fn(usize) -> &'static str,
    ) -> Picture {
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
            drawn.rounded("", places[node], size, size.1 / 2.0);
            label(&mut drawn, node, places[node]);
            picture.pickable(&format!("node {}", node_class(node)), Some(name.clone()), drawn);
        }
        picture
    }
}

/// `best[x]` is the reply to `x`, and `room` the space that a node needs. Returns the nodes'
/// places and the size of the whole. The rings go one under another.
fn reply_places(best: &[usize], rings: &[Vec<usize>], room: Point) -> (Vec<Point>, Point) {
    let mut places = vec![(0.0, 0.0); best.len()];
    let mut width: f64 = 0.0;
    let mut height = 0.0;
    for ring in rings {
        let offsets = offsets_from_centre(best, ring, room);
        let reach = |along: fn(Point) -> f64| {
            offsets.iter().map(|&(_, offset)| along(offset)).fold(0.0, f64::max)
        };
        let centre_x = reach(|(x, _)| -x) + room.0 / 2.0;
        let centre_y = height + reach(|(_, y)| -y) + room.1 / 2.0;
        for &(node, (x, y)) in &offsets {
            places[node] = (centre_x + x, centre_y + y);
        }
        width = width.max(centre_x + reach(|(x, _)| x) + room.0 / 2.0);
        height = centre_y + reach(|(_, y)| y) + room.1 / 2.0;
    }
    (places, (width, height))
}

/// Each node on a ring or leading into it, with its offset from the centre of the ring.
fn offsets_from_centre(best: &[usize], ring: &[usize], room: Point) -> Vec<(usize, Point)> {
    let (nodes, slots) = assign_slots(best, ring);
    let is_long_and_bare = nodes.len() == ring.len() && ring.len() > 8;
    let inner_radius = (slots * 1.25 / TAU).max(0.85);
    let offset = |&SlottedNode { depth, slot, .. }: &SlottedNode| {
        let (sin, cos) = (TAU * (slot + 0.5) / slots).sin_cos();
        if is_long_and_bare {
            // It stands as two bowed columns, since names are wider than they are tall.
            let down = slots / 2.0 - (slot + 0.5 - slots / 2.0).abs();
            ((sin.signum() * 0.55 + sin * 0.5) * room.0, (down - slots / 4.0) * room.1)
        } else {
            let radius = inner_radius + depth * 1.15;
            (sin * radius * room.0, -cos * radius * room.1)
        }
    };
    nodes.iter().map(|slotted| (slotted.node, offset(slotted))).collect()
}

struct SlottedNode {
    node: usize,
    /// How many replies it is from the ring.
    depth: f64,
    /// Its place round the circle.
    slot: f64,
}

/// A depth-first walk gives each tip of a branch the next slot round the circle. Also returns the
/// number of slots.
fn assign_slots(best: &[usize], ring: &[usize]) -> (Vec<SlottedNode>, f64) {
    let mut nodes = Vec::new();
    let mut slots = 0.0;
    let mut stack: Vec<_> = ring.iter().rev().map(|&node| (node, 0.0)).collect();
    while let Some((node, depth)) = stack.pop() {
        nodes.push(SlottedNode { node, depth, slot: slots });
        let feeders: Vec<usize> =
            (0..best.len()).filter(|other| best[*other] == node && !ring.contains(other)).collect();
        if feeders.is_empty() {
            slots += 1.0;
        }
        stack.extend(feeders.into_iter().map(|feeder| (feeder, depth + 1.0)));
    }
    (nodes, slots)
}
