//! The one interface that every rule set is played through.

use crate::fault::Result;
use crate::numbers::stream::Stream;
use crate::race::Face;
use crate::race::Race;
use crate::race::automaton::ExtraFace;
use crate::race::coin::Phase;
use crate::race::outcome::Outcome;
use crate::race::pattern::Pattern;
use crate::race::position::{Draw, Position};
use num_bigint::BigInt;

/// What a step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ruling {
    /// The face written on the tape, if the step is a single face.
    pub face: Option<Face>,
    /// A bit for each player whose pattern appeared.
    pub appeared: u16,
    pub outcome: Option<Outcome>,
}

impl Ruling {
    /// A step of a race, which ends as soon as a pattern appears.
    pub fn racing(face: Face, appeared: u16) -> Self {
        Self { face: Some(face), appeared, outcome: Outcome::of_finishers(appeared) }
    }
}

/// How a rule set plays. Only [`Self::step`] is needed: the rest follows from it through the chain.
pub(crate) trait Referee: Send + Sync {
    fn step(&self, race: &Race, at: &mut Position, draw: Draw) -> Ruling;

    /// Every draw, always in one order, with its weight while the coins are in these phases.
    fn draws(&self, race: &Race, [phase, _]: [Phase; 2]) -> Vec<(Draw, BigInt)> {
        (0..).map(Draw::Face).zip(race.coin.weights_in(phase).iter().cloned()).collect()
    }

    /// The next draw, where [`Self::draws`] cannot list them.
    fn deal(&self, _at: &Position, _stream: &mut Stream) -> Option<Draw> {
        None
    }

    /// The faces that a real toss can show: none if a step is not a single face.
    fn real_faces(&self, race: &Race) -> Vec<char> {
        race.coin.letters()
    }

    /// The draw for a real toss, if that face can come up now.
    fn draw_showing(
        &self,
        _race: &Race,
        _at: &Position,
        face: Face,
        _: &mut Stream,
    ) -> Option<Draw> {
        Some(Draw::Face(face))
    }

    /// The draw for a toss that was made before the game was asked about.
    fn draw_made(&self, race: &Race, at: &Position, face: Face) -> Option<Draw> {
        self.draw_showing(race, at, face, &mut Stream::new(0))
    }

    /// What the rule set's extra face does to a pattern.
    fn extra_face(&self) -> Option<ExtraFace> {
        None
    }

    /// Whether a pattern must be able to come up again without a fresh start.
    fn needs_repeats(&self) -> bool {
        false
    }

    /// A bit for each player whose pattern takes no notice of this draw, made from this position.
    fn passing_over(&self, _at: &Position, _draw: Draw) -> u16 {
        0
    }

    fn out_of_tosses(&self, _at: &Position) -> Outcome {
        Outcome::NoWinner
    }

    /// Refuses a run of faces that cannot be a pattern.
    fn check(&self, _race: &Race, _pattern: &Pattern) -> Result<()> {
        Ok(())
    }

    /// Whether two players may not hold these two patterns.
    fn clash(&self, _race: &Race, first: &Pattern, second: &Pattern) -> bool {
        first == second
    }

    /// Every pattern of this length in order, unless there are more than `most`.
    fn patterns(&self, race: &Race, length: usize, most: usize) -> Option<Vec<Pattern>> {
        let faces = race.coin.faces().len();
        let count = faces.checked_pow(length as u32).filter(|&count| count <= most)?;
        Some((0..count).map(|number| Pattern::numbered(number, length, faces)).collect())
    }

    /// The first few runs of tosses that count as this pattern.
    fn stands_for(&self, _race: &Race, pattern: &Pattern, _most: usize) -> Vec<Pattern> {
        vec![pattern.clone()]
    }

    /// One position to stand for all those with the same future, which keeps the chain small.
    fn lump(&self, _race: &Race, at: Position) -> Position {
        at
    }

    /// A short name for a node of the chain.
    fn label(&self, race: &Race, at: &Position) -> String {
        race.longest_start(at)
    }
}
