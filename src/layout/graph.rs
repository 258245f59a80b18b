//! Where the nodes of a game's graph go, and how its edges bend.

use super::arrows::{Pill, curve};
use super::picture::Point;
use crate::words;
use penney::page::{Graph, Work};

pub struct GraphLayout {
    pub size: Point,
    pub pills: Vec<Pill>,
    /// For each node, the bend of each of its edges.
    pub bends: Vec<Vec<Point>>,
    /// Whether a node has room for a second line, with its chance.
    pub roomy: bool,
    /// Whether there are too many edges to stress them all.
    pub crowded: bool,
    /// Whether nodes that are not in play shrink to dots.
    pub dotted: bool,
    is_de_bruijn: bool,
    upright: bool,
}

/// The nodes that begin with H, from the centre. Swapping the faces turns the picture half round.
const ORDER_2: [Point; 2] = [(-140.0, 0.0), (0.0, -88.0)];
const ORDER_3: [Point; 4] = [(-172.0, 0.0), (-108.0, -102.0), (-54.0, 0.0), (108.0, -102.0)];
const ORDER_3_NARROW: [Point; 4] = [(-122.0, 0.0), (-83.0, -92.0), (-44.0, 0.0), (83.0, -92.0)];
const ORDER_4: [Point; 8] = [
    (-276.0, 0.0),
    (-226.0, -134.0),
    (-166.0, -58.0),
    (0.0, -134.0),
    (-166.0, 58.0),
    (0.0, -50.0),
    (96.0, 0.0),
    (226.0, -134.0),
];

impl GraphLayout {
    pub const DOT: Point = (11.0, 11.0);

    /// A `narrow` layout stands a wide graph upright, and a `compact` one keeps a tall graph low.
    pub async fn new(graph: &Graph, narrow: bool, compact: bool, work: &Work) -> Self {
        let count = graph.nodes.len();
        let roomy = count <= if compact { 24 } else { 32 };
        let name_width = |node| {
            words::width(&words::node_name(graph, node))
                .min(10.0 * words::width(&words::face_letter(&graph.faces, 0)))
        };
        let named = (0..count).filter(|&node| !graph.nodes[node].label.is_empty());
        let longest = named.map(name_width).fold(0.0, f64::max);
        let size = match roomy {
            true => ((10.5 * longest + 20.0).max(54.0), 40.0),
            false => (10.0 * longest + 12.0, 19.0),
        };
        let halves = |half: &[Point]| {
            half.iter().copied().chain(half.iter().rev().map(|&(x, y)| (-x, -y))).collect()
        };
        let columns = columns(graph);
        let upright = narrow && graph.order.map_or(columns.len() > 4, |order| order == 4);
        let mut centres: Vec<Point> = match graph.order {
            Some(3) if narrow => halves(&ORDER_3_NARROW),
            Some(2) if narrow => halves(&ORDER_2.map(|(x, y)| (0.8 * x, y))),
            Some(2) => halves(&ORDER_2),
            Some(3) => halves(&ORDER_3),
            Some(4) => halves(&ORDER_4),
            Some(5) => spread(
                &columns,
                (
                    size.0 + if narrow { 12.0 } else { 40.0 },
                    size.1 + if roomy { 6.0 } else { 12.0 },
                ),
            ),
            Some(_) => spread(
                &columns,
                (if narrow { 54.0 } else { 84.0 }, if narrow { 19.0 } else { 15.0 }),
            ),
            None if upright => spread(&columns, (size.1 + 40.0, size.0 + 46.0)),
            None => spread(
                &columns,
                (
                    size.0 + if narrow { 32.0 } else { 44.0 },
                    size.1 + if count > 16 { 18.0 } else { 52.0 },
                ),
            ),
        };
        if matches!(graph.order, Some(2..=4)) {
            // These layouts were drawn for Latin letters.
            let stretch = (size.0 / 62.0).max(1.0).powi(if narrow { 2 } else { 1 });
            centres.iter_mut().for_each(|centre| centre.0 *= stretch);
        }
        if upright {
            centres.iter_mut().for_each(|centre| *centre = (centre.1, centre.0));
        }
        let edges: usize = graph.nodes.iter().map(|node| node.edges.len()).sum();
        let mut layout = Self {
            size: (0.0, 0.0),
            pills: centres.into_iter().map(|at| Pill { at, size }).collect(),
            bends: Vec::new(),
            roomy,
            crowded: graph.order.map_or(edges > 24, |order| order > 4),
            dotted: graph.order == Some(6),
            is_de_bruijn: graph.order.is_some(),
            upright,
        };
        for (from, node) in graph.nodes.iter().enumerate() {
            layout
                .bends
                .push(node.edges.iter().map(|edge| layout.bend(graph, from, edge.to)).collect());
            work.spend(500 * (count * node.edges.len()) as u64).await;
        }
        layout.frame(graph);
        layout
    }

    /// Moves the drawing so that every node and edge is just inside it.
    fn frame(&mut self, graph: &Graph) {
        let corners = |pill: &Pill| {
            [-0.5, 0.5].map(|side| (pill.at.0 + side * pill.size.0, pill.at.1 + side * pill.size.1))
        };
        let mut points: Vec<_> = self.pills.iter().flat_map(corners).collect();
        for (from, node) in graph.nodes.iter().enumerate() {
            for (edge, &bend) in node.edges.iter().zip(&self.bends[from]) {
                points.extend(curve(&self.pills[from], &self.pills[edge.to], bend));
            }
        }
        let reach = |along: fn(&Point) -> f64| points.iter().map(along).fold(0.0, f64::max) + 10.0;
        let (left, top) = (reach(|point| -point.0), reach(|point| -point.1));
        self.size = (left + reach(|point| point.0), top + reach(|point| point.1));
        self.pills.iter_mut().for_each(|pill| pill.at = (pill.at.0 + left, pill.at.1 + top));
    }

    /// Straight where it can be; otherwise the least bend that clears the other nodes.
    fn bend(&self, graph: &Graph, from: usize, to: usize) -> Point {
        if from == to {
            let (x, y) = self.pills[from].at;
            let is_far_side = self.is_de_bruijn || if self.upright { x > 1.0 } else { y > 1.0 };
            let outward = if is_far_side && from > 0 { 1.0 } else { -1.0 };
            let is_sideways = (self.is_de_bruijn || from == 0) != self.upright;
            return if is_sideways { (outward, 0.0) } else { (0.0, outward) };
        }
        let (start, end) = (&self.pills[from], &self.pills[to]);
        let is_two_way = graph.nodes[to].edges.iter().any(|edge| edge.to == from);
        let is_clear = |bend: &f64| {
            let others = self.pills.iter().filter(|&pill| pill != start && pill != end);
            let points = curve(start, end, (*bend, 0.0));
            others
                .into_iter()
                .all(|pill| !points.iter().step_by(3).any(|&point| pill.holds(point, 5.0)))
        };
        let bends = [0.0, 16.0, -18.0, 36.0, -36.0, 52.0, -52.0, 72.0, -72.0].into_iter();
        let mut bends = bends.filter(|&bend| !is_two_way || bend > 0.0);
        if self.crowded && self.is_de_bruijn {
            return (
                if start.at.0 == end.at.0 {
                    start.size.0 * if self.dotted { 0.4 } else { 0.65 }
                } else {
                    0.0
                },
                0.0,
            );
        }
        (bends.find(is_clear).unwrap_or(52.0), 0.0)
    }
}

/// De Bruijn nodes by their number of tails, and a chain's by their distance from the start.
fn columns(graph: &Graph) -> Vec<Vec<usize>> {
    let count = graph.nodes.len();
    let mut depths = vec![None; count];
    depths[0] = Some(0);
    for (from, node) in graph.nodes.iter().enumerate() {
        for edge in &node.edges {
            depths[edge.to] = depths[edge.to].or(depths[from].map(|depth| depth + 1));
        }
    }
    let mut columns = vec![Vec::new(); count + 1];
    for (node, depth) in depths.into_iter().enumerate() {
        let Some(order) = graph.order else {
            columns[depth.unwrap_or(1)].push(node);
            continue;
        };
        // Those whose tails are newest go on top, so that the walk flows round the picture.
        let age = |node: &usize| (0..order).map(|bit| (node >> bit & 1) * bit).sum::<usize>();
        let column = &mut columns[node.count_ones() as usize];
        column.insert(column.partition_point(|other| age(other) <= age(&node)), node);
    }
    columns.retain(|column| !column.is_empty());
    columns
}

fn spread(columns: &[Vec<usize>], gap: Point) -> Vec<Point> {
    let mut centres = vec![(0.0, 0.0); columns.iter().map(Vec::len).sum()];
    let centred = |place: usize, of: usize| place as f64 - (of - 1) as f64 / 2.0;
    for (across, column) in columns.iter().enumerate() {
        for (down, &node) in column.iter().enumerate() {
            centres[node] =
                (centred(across, columns.len()) * gap.0, centred(down, column.len()) * gap.1);
        }
    }
    centres
}

#[cfg(test)]
mod tests {
    use super::*;
    use penney::page::{Nodes, finish};
    use penney::{Coin, Game};

    fn laid_out(patterns: &[&str], narrow: bool) -> (Graph, GraphLayout) {
        let game = Game::new(Coin::fair("HT").unwrap(), patterns).unwrap();
        let graph = finish(async |work| Graph::new(&game, Nodes::LastTosses, work).await).unwrap();
        let layout = finish(async |work| GraphLayout::new(&graph, narrow, narrow, work).await);
        (graph, layout)
    }

    fn crossings(patterns: &[&str]) -> usize {
        let (graph, layout) = laid_out(patterns, false);
        let ends = graph
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(from, node)| node.edges.iter().map(move |edge| (from, edge.to)));
        let curves: Vec<_> = ends
            .map(|(a, b)| curve(&layout.pills[a], &layout.pills[b], layout.bend(&graph, a, b)))
            .collect();
        let touch = |a: &Vec<Point>, b: &Vec<Point>| {
            a.iter().any(|p| b.iter().any(|q| (p.0 - q.0).hypot(p.1 - q.1) < 2.0))
        };
        (0..curves.len())
            .map(|edge| curves[..edge].iter().filter(|other| touch(other, &curves[edge])).count())
            .sum()
    }

    #[test]
    fn orders_2_and_3_have_no_crossings_and_order_4_has_four() {
        assert_eq!([crossings(&["HH"]), crossings(&["HHH"]), crossings(&["HHHH"])], [0, 0, 4]);
    }

    #[test]
    fn nodes_stay_inside_the_picture_and_apart() {
        let games: [&[&str]; 6] = [
            &["HH"],
            &["HHHH"],
            &["HHHHH"],
            &["HHHHHH"],
            &["HHT", "T"],
            &["TTTTT", "HH", "HTHTHHT"],
        ];
        for (patterns, narrow) in
            games.iter().flat_map(|patterns| [(patterns, false), (patterns, true)])
        {
            let (_, GraphLayout { size, pills, dotted, .. }) = laid_out(patterns, narrow);
            for (index, pill) in pills.iter().enumerate() {
                assert!(pill.at.0 > pill.size.0 / 2.0 && pill.at.0 < size.0 - pill.size.0 / 2.0);
                assert!(pill.at.1 > pill.size.1 / 2.0 && pill.at.1 < size.1 - pill.size.1 / 2.0);
                let drawn = if dotted { GraphLayout::DOT } else { pill.size };
                let is_apart = |other: &Pill| {
                    (other.at.0 - pill.at.0).abs() > drawn.0
                        || (other.at.1 - pill.at.1).abs() > drawn.1
                };
                assert!(pills[..index].iter().all(is_apart), "{patterns:?}");
            }
        }
    }
}
