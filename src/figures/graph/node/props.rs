//! What a node is told, and what follows from that for its looks.

use crate::figures::graph::LaidOut;
use crate::layout::{GraphLayout, Pill, heat_class};
use crate::words;
use penney::page::{Graph, Node, approximate};
use penney::{Fraction, Outcome};
use yew::prelude::*;

/// What a graph is for, which decides what its nodes do.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It carries the answers, and a click on a node picks that pattern.
    Play,
    Illustration,
    /// Only the first node is labelled.
    Exercise,
}

#[derive(Clone, PartialEq)]
pub enum NodeChance {
    Shown,
    /// In the markup for a script to find, but not visible.
    Concealed,
    Absent,
    /// This text is shown instead.
    Replaced(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid_out: LaidOut,
    pub index: usize,
    pub pill: Pill,
    pub purpose: Purpose,
    pub chance: NodeChance,
    pub shows_goal: bool,
    pub is_duel: bool,
}

impl Props {
    pub fn graph(&self) -> &Graph {
        &self.laid_out.graph
    }

    pub fn node(&self) -> &Node {
        &self.graph().nodes[self.index]
    }

    /// Whether nodes have room for a second line of text.
    pub fn is_roomy(&self) -> bool {
        let layout = &self.laid_out.layout;
        layout.roomy
    }

    pub fn is_dot(&self) -> bool {
        self.pill.size == GraphLayout::DOT
    }

    pub fn is_pickable(&self) -> bool {
        self.purpose == Purpose::Play && self.graph().order.is_some()
    }

    /// The chance that goes into the markup, whether or not it is visible.
    pub fn written_chance(&self) -> Option<&Fraction> {
        match self.chance {
            NodeChance::Shown | NodeChance::Concealed => self.node().chance.as_ref(),
            NodeChance::Absent | NodeChance::Replaced(_) => None,
        }
    }

    pub fn has_visible_chance(&self) -> bool {
        self.is_roomy() && self.chance == NodeChance::Shown && self.node().chance.is_some()
    }

    pub fn note(&self) -> Option<&str> {
        let NodeChance::Replaced(note) = &self.chance else { return None };
        (self.is_roomy() && !note.is_empty()).then_some(note)
    }

    /// How the game ends here, if it does and that is to be shown.
    fn goal(&self) -> Option<Outcome> {
        self.node().ends.filter(|_| self.shows_goal)
    }

    pub fn tint(&self) -> Classes {
        match (self.goal(), &self.node().chance) {
            (Some(Outcome::Win(player)), _) => classes!("goal", words::colour(player)),
            (None, Some(chance)) if self.is_duel && self.chance == NodeChance::Shown => {
                classes!(heat_class(approximate(chance) * 1.4 - 0.7))
            }
            (Some(Outcome::Tie | Outcome::NoWinner) | None, _) => Classes::new(),
        }
    }

    /// Player 1's goal is round, and the other players' are square.
    pub fn corner_radius(&self) -> f64 {
        let (_, height) = self.pill.size;
        match self.goal() {
            Some(Outcome::Win(0)) => height / 2.0,
            Some(Outcome::Win(_)) => 3.0,
            Some(Outcome::Tie | Outcome::NoWinner) | None => (height / 2.2).min(10.0),
        }
    }
}
