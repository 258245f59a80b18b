//! The same game as a tree, whose branches end or go back.

use super::toy::{coloured, marked};
use crate::figures::common::{Frame, GameProps, between_two, ready};
use crate::figures::graph::use_graph;
use crate::layout::{Picture, Point};
use crate::ui::Drawing;
use crate::words::{self, say};
use penney::page::{Branch, Branches, Graph, Nodes, Tip};
use penney::{Game, Outcome};
use yew::prelude::*;

const LEVEL: f64 = 50.0;
const ROW: f64 = 36.0;

#[component]
pub fn Tree(GameProps { game }: &GameProps) -> Html {
    let laid_out = use_graph(game, Nodes::Matched, true);
    ready!(between_two(game));
    let laid_out = ready!(laid_out);
    let (graph, _) = &*laid_out;
    let branches = ready!(Branches::new(graph));
    let [lost, won] = [0, 1].map(|player| branches.share(Outcome::Win(player)));
    let caption = match branches.is_one_round && *lost.numer() != 0.into() {
        true => {
            let odds = &won * lost.recip();
            let [on, against] = words::sides_of_odds(odds.numer(), odds.denom());
            say!(
                tree_one_round,
                first = words::called(game, 0),
                second = words::called(game, 1),
                lost = words::amount(&lost),
                won = words::amount(&won),
                on,
                against,
            )
        }
        false => say!(tree_tangled),
    };
    let mut pen =
        Pen { game, graph, has_shares: branches.is_one_round, picture: Picture::default() };
    let start = pen.fork(&branches.from_start, 40.0);
    pen.picture.disc("solid", start, 4.0);
    pen.picture.text("small soft end", (start.0 - 8.0, start.1), &say!(node_start));
    html! { <Frame caption={caption.clone()}><Drawing picture={pen.picture} summary={caption} /></Frame> }
}

/// It draws the tips down the page in turn, and the picture grows to hold them.
struct Pen<'a> {
    game: &'a Game,
    graph: &'a Graph,
    has_shares: bool,
    picture: Picture,
}

impl Pen<'_> {
    /// Returns the place of the fork.
    fn fork(&mut self, branches: &[Branch], across: f64) -> Point {
        let ends =
            Vec::from_iter(branches.iter().map(|branch| self.branch(branch, across + LEVEL)));
        let at = (across, ends.iter().map(|end| end.1).sum::<f64>() / ends.len() as f64);
        for end in ends {
            self.picture.line("axis", &[at, end]);
            self.picture.send_to_back();
        }
        at
    }

    fn branch(&mut self, branch: &Branch, across: f64) -> Point {
        let at = match &branch.tip {
            Tip::Fork(further) => self.fork(further, across),
            _ => self.tip(branch, across),
        };
        let (faces, label) = (self.game.coin().faces(), words::edge_name(self.graph, &branch.edge));
        match faces.iter().position(|face| face.to_string() == label) {
            Some(face) => self.picture.face(faces, face as u8, at, 14.0),
            None => {
                self.picture.rounded("twig", at, (38.0, 24.0), 10.0);
                self.picture.text("small", at, &label);
            }
        }
        at
    }

    fn tip(&mut self, Branch { edge, share, tip }: &Branch, across: f64) -> Point {
        let node = words::node_name(self.graph, edge.to);
        let (class, said) = match *tip {
            Tip::Ends(Outcome::Win(player)) => {
                (coloured("start", player), say!(tree_wins, pattern = marked(self.game, player)))
            }
            Tip::Ends(outcome) => ("start".into(), words::outcome(self.game, outcome)),
            Tip::Loops => ("start soft".into(), say!(tree_loops)),
            _ => ("start soft".into(), say!(tree_returns, node)),
        };
        let said = match self.has_shares && !matches!(tip, Tip::Loops) {
            true => format!("{said}: {}", words::amount(share)),
            false => said,
        };
        let at = (across, self.picture.height + ROW / 2.0);
        self.picture.text(&class, (across + 23.0, at.1), &said);
        self.picture.height += ROW;
        self.picture.width = self.picture.width.max(across + 25.0 + 10.4 * words::width(&said));
        at
    }
}
