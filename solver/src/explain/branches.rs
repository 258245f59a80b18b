//! The graph of what has matched, opened out as a tree. A branch stops where it meets a node again.

use crate::explain::graph::{Edge, Graph};
use crate::fault::{Refusal, Result};
use crate::numbers::exact::{Fraction, complement, ratio};
use crate::race::outcome::Outcome;
use num_traits::Zero;

pub struct Branch {
    pub edge: Edge,
    /// The chance of coming this way from the start, with each loop waited out.
    pub share: Fraction,
    pub tip: Tip,
}

pub enum Tip {
    Fork(Vec<Branch>),
    Ends(Outcome),
    /// It stays at the fork that it left.
    Loops,
    /// It joins a fork that is drawn elsewhere.
    Returns,
}

pub struct Branches {
    pub from_start: Vec<Branch>,
    /// Whether every branch that returns begins the whole round again. If so, the shares of the
    /// branches that end are in the proportion of the odds.
    pub is_one_round: bool,
}

impl Branches {
    const MOST_TIPS: usize = 12;

    pub fn new(graph: &Graph) -> Result<Self, Refusal> {
        graph.check_ends()?;
        let from_start = fork(graph, 0, &ratio(1, 1));
        let all = tips(&from_start);
        if all.len() > Self::MOST_TIPS {
            return Err(Refusal::TooLargeToShow);
        }
        let trunk = trunk(&from_start);
        let restarts =
            |tip: &&Branch| !matches!(tip.tip, Tip::Returns) || trunk.contains(&tip.edge.to);
        Ok(Self { is_one_round: all.iter().all(restarts), from_start })
    }

    /// The chance that one round ends in this way.
    pub fn share(&self, outcome: Outcome) -> Fraction {
        let is_it = |tip: &&Branch| matches!(tip.tip, Tip::Ends(end) if end == outcome);
        tips(&self.from_start).into_iter().filter(is_it).map(|tip| tip.share.clone()).sum()
    }
}

fn fork(graph: &Graph, from: usize, share: &Fraction) -> Vec<Branch> {
    let edges = graph.nodes[from].edges.iter().filter(|edge| !edge.chance.is_zero());
    let stays = edges.clone().find(|edge| edge.to == from);
    let leaves = stays.map_or(ratio(1, 1), |edge| complement(&edge.chance));
    // Nodes are numbered outwards, so a node hangs from the first that leads to it.
    let parent = |to: usize| {
        let leads = |edge: &Edge| edge.to == to && !edge.chance.is_zero();
        graph.nodes.iter().position(|node| node.edges.iter().any(leads))
    };
    let branch = |edge: &Edge| {
        let share = share * &edge.chance * leaves.recip();
        let tip = match graph.nodes[edge.to].ends {
            Some(outcome) => Tip::Ends(outcome),
            None if edge.to == from => Tip::Loops,
            None if edge.to > from && parent(edge.to) == Some(from) => {
                Tip::Fork(fork(graph, edge.to, &share))
            }
            None => Tip::Returns,
        };
        Branch { edge: edge.clone(), share, tip }
    };
    edges.map(branch).collect()
}

fn tips(branches: &[Branch]) -> Vec<&Branch> {
    let mut all = Vec::new();
    for branch in branches {
        match &branch.tip {
            Tip::Fork(further) => all.extend(tips(further)),
            Tip::Ends(_) | Tip::Loops | Tip::Returns => all.push(branch),
        }
    }
    all
}

/// The nodes that every game must pass before it can end.
fn trunk(mut branches: &[Branch]) -> Vec<usize> {
    let mut nodes = vec![0];
    loop {
        let mut onward =
            branches.iter().filter(|branch| matches!(branch.tip, Tip::Fork(_) | Tip::Ends(_)));
        let (Some(Branch { edge, tip: Tip::Fork(further), .. }), None) =
            (onward.next(), onward.next())
        else {
            return nodes;
        };
        nodes.push(edge.to);
        branches = further;
    }
}
