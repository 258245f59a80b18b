//! A graph's equations, solved as a person would on paper.

use crate::explain::graph::Graph;
use crate::fault::{Refusal, Result};
use crate::numbers::exact::{Fraction, ratio};
use crate::race::outcome::Outcome;
use crate::work::Work;
use num_traits::{One, Zero};

/// A number plus multiples of the chances at some nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    pub constant: Fraction,
    pub terms: Vec<(Fraction, usize)>,
}

/// One line of working: the chance at `node` equals each of `sums` in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub reason: Reason,
    pub node: usize,
    pub sums: Vec<Sum>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The game is over here, or can never end.
    Known,
    /// The mean of the node's successors.
    Equation,
    /// The node leads back to itself, which only delays things.
    Loop,
    /// The node has the same successors as this one.
    Twin(usize),
    /// These nodes are replaced by what is known of them. `gathered` if the node then met itself.
    Substitute { nodes: Vec<usize>, gathered: bool },
    /// Values that have since been found are put back in.
    Back,
}

impl Line {
    /// The chance at the node, if this line finds it.
    pub fn value(&self) -> Option<&Fraction> {
        self.sums.last().filter(|sum| sum.terms.is_empty()).map(|sum| &sum.constant)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub lines: Vec<Line>,
    /// The nodes where the walk can begin, each with the chance that it does.
    pub opening: Sum,
    /// The value of `opening`.
    pub answer: Fraction,
}

impl Working {
    pub async fn new(graph: &Graph, work: &Work) -> Result<Self, Refusal> {
        if graph.nodes[0].chance.is_none() {
            return Err(Refusal::NoEquations);
        }
        let mut paper = Paper::new(graph);
        paper.shortcuts();
        while let Some(node) = paper.easiest() {
            paper.substitute(node);
            work.spend(20_000 * graph.nodes.len() as u64).await;
        }
        for node in paper.done.clone().into_iter().rev() {
            if !paper.sums[node].terms.is_empty() {
                let sums = vec![paper.sums[node].clone(), paper.expanded(node)];
                paper.write(Reason::Back, node, sums);
                work.spend(50_000).await;
            }
        }
        let starts = graph.nodes.iter().map(|node| node.start.clone()).zip(0..);
        let terms: Vec<_> = starts.filter(|(chance, _)| !chance.is_zero()).collect();
        let answer = terms.iter().map(|(chance, node)| chance * &paper.sums[*node].constant).sum();
        Ok(Self { lines: paper.lines, opening: Sum { constant: Fraction::zero(), terms }, answer })
    }

    /// The lines as a reader takes them. The known values are one step, and so are the equations.
    /// The last step has no lines: it is the average over [`Self::opening`].
    pub fn steps(&self) -> Vec<&[Line]> {
        let together = |first: &Line, second: &Line| {
            first.reason == second.reason
                && matches!(first.reason, Reason::Known | Reason::Equation)
        };
        self.lines.chunk_by(together).chain([&[][..]]).collect()
    }
}

struct Paper {
    /// The latest equation for each node.
    sums: Vec<Sum>,
    /// The nodes whose equations are ready to stand in for them, in the order they became so.
    done: Vec<usize>,
    lines: Vec<Line>,
}

impl Paper {
    fn new(graph: &Graph) -> Self {
        let mut paper =
            Self { sums: vec![Sum::default(); graph.nodes.len()], done: vec![], lines: vec![] };
        let is_known =
            |index: &usize| graph.nodes[*index].ends.is_some() || !graph.nodes[*index].can_finish;
        for index in (0..graph.nodes.len()).filter(is_known) {
            let won = graph.nodes[index].ends == Some(Outcome::Win(graph.player));
            paper.write(
                Reason::Known,
                index,
                vec![Sum { constant: ratio(u8::from(won), 1), terms: vec![] }],
            );
            paper.done.push(index);
        }
        for index in (0..graph.nodes.len()).filter(|index| !is_known(index)) {
            let edges = graph.nodes[index].edges.iter().filter(|edge| !edge.chance.is_zero());
            let terms = edges.map(|edge| (edge.chance.clone(), edge.to)).collect();
            paper.write(Reason::Equation, index, vec![Sum { constant: Fraction::zero(), terms }]);
        }
        paper
    }

    fn write(&mut self, reason: Reason, node: usize, mut sums: Vec<Sum>) {
        sums.dedup();
        self.sums[node] = sums[sums.len() - 1].clone();
        self.lines.push(Line { reason, node, sums });
    }

    fn open(&self) -> Vec<usize> {
        (0..self.sums.len()).filter(|node| !self.done.contains(node)).collect()
    }

    fn shortcuts(&mut self) {
        let first = self.sums.clone();
        let open = self.open();
        let loops = |node: &usize| first[*node].mentions(*node);
        for node in open.iter().copied().filter(loops) {
            let gathered = first[node].gathered(node);
            self.write(Reason::Loop, node, vec![first[node].clone(), gathered]);
            self.conclude(node);
        }
        for node in self.open() {
            let twins = || open.iter().copied().filter(|&other| first[other] == first[node]);
            if let Some(twin) = twins().find(loops).or(twins().next()).filter(|&twin| twin != node)
            {
                let sum = Sum { constant: Fraction::zero(), terms: vec![(Fraction::one(), twin)] };
                self.write(Reason::Twin(twin), node, vec![sum]);
                self.conclude(node);
            }
        }
    }

    /// Ends a shortcut with the value if that is now plain. One that comes round to itself stays open.
    fn conclude(&mut self, node: usize) {
        let expanded = self.expanded(node);
        if !expanded.mentions(node) {
            self.done.push(node);
        }
        if expanded.terms.is_empty()
            && let Some(line) = self.lines.last_mut()
        {
            line.sums.push(expanded.clone());
            line.sums.dedup();
            self.sums[node] = expanded;
        }
    }

    /// A node's equation with every finished node replaced. Earlier ones only mention later ones.
    fn expanded(&self, node: usize) -> Sum {
        let mut sum = self.sums[node].clone();
        let finished = |(_, node): &(Fraction, usize)| self.done.contains(node);
        while let Some(index) = sum.terms.iter().position(finished) {
            let (share, replaced) = sum.terms.remove(index);
            sum.add(&share, &self.sums[replaced]);
        }
        sum
    }

    /// The open node whose equation has the fewest other unknowns, and among those the fewest in all.
    fn easiest(&self) -> Option<usize> {
        self.open().into_iter().min_by_key(|&node| {
            let sum = self.expanded(node);
            (sum.terms.len() - usize::from(sum.mentions(node)), sum.terms.len())
        })
    }

    fn substitute(&mut self, node: usize) {
        let before = self.sums[node].clone();
        let after = self.expanded(node);
        let nodes: Vec<_> = before.nodes().filter(|other| self.done.contains(other)).collect();
        let gathered = after.mentions(node);
        if gathered || !nodes.is_empty() {
            let sums = vec![before, after.clone(), after.gathered(node)];
            self.write(Reason::Substitute { nodes, gathered }, node, sums);
        }
        self.done.push(node);
    }
}

impl Sum {
    fn nodes(&self) -> impl Iterator<Item = usize> {
        self.terms.iter().map(|(_, node)| *node)
    }

    fn mentions(&self, node: usize) -> bool {
        self.nodes().any(|other| other == node)
    }

    fn add(&mut self, share: &Fraction, other: &Self) {
        self.constant = share * &other.constant + &self.constant;
        for (factor, node) in &other.terms {
            match self.terms.iter_mut().find(|(_, known)| known == node) {
                Some((total, _)) => *total = share * factor + &*total,
                None => self.terms.push((share * factor, *node)),
            }
        }
    }

    /// Solves x = a·x + rest for x.
    fn gathered(&self, node: usize) -> Self {
        let mut rest = self.clone();
        let Some(index) = self.nodes().position(|other| other == node) else { return rest };
        let (own, _) = rest.terms.remove(index);
        let mut solved = Self::default();
        solved.add(&ratio(own.denom().clone(), own.denom() - own.numer()), &rest);
        solved
    }
}
