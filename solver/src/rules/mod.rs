//! The one interface that every rule set goes through, and the table of them.

mod blended;
mod cards;
mod classic;
mod count;
mod head_start;
mod leaky;
mod no_flippancy;
mod orbit;
pub(crate) mod order;
mod post_a_bobalyptic;
mod roulette;
mod second_occurrence;
mod two_coin;

pub use roulette::wheel;

use crate::fault::error::{Result, invalid, listed, quoted};
use crate::fault::limits;
use crate::game::Game;
use crate::game::chain::Chain;
use crate::numbers::exact::Fraction;
use crate::numbers::stream::Stream;
use crate::race::pattern::{Face, Pattern};
use crate::solve::conway;
use crate::solve::odds::{Detail, Length, Outcome, Shares};
use crate::work::{Task, Work};
use num_bigint::BigInt;
use std::rc::Rc;

pub static RULE_SETS: [&RuleSet; 13] = [
    &classic::SET,
    &cards::SET,
    &roulette::SET,
    &head_start::SET,
    &post_a_bobalyptic::SET,
    &second_occurrence::SET,
    &two_coin::SET,
    &no_flippancy::SET,
    &blended::SET,
    &leaky::SET,
    &count::SET,
    &orbit::SET,
    &order::SET,
];

/// What a rule set declares about itself.
pub struct RuleSet {
    pub name: &'static str,
    pub title: &'static str,
    /// The rule, in a sentence or two.
    pub rule: &'static str,
    pub surprise: &'static str,
    pub credit: &'static str,
    pub example: [&'static str; 2],
    /// The faces of the example, and of every game unless [`Self::any_faces`].
    pub faces: &'static str,
    pub any_faces: bool,
    /// Whether the faces' weights matter.
    pub has_coin: bool,
    pub keys: &'static [Key],
    /// What one step is called.
    pub step: &'static str,
    /// The name of the button that takes a step.
    pub action: &'static str,
    pub players: [usize; 2],
    /// The shortest and longest pattern.
    pub lengths: [usize; 2],
    /// The most patterns in a table.
    pub table: usize,
    pub default_limit: Option<usize>,
    /// Whether swapping the players only swaps their chances.
    pub even_handed: bool,
    /// Whether a game is a walk on a finite chain.
    pub has_chain: bool,
    /// Whether it is the plain race, for which Conway's formula and the de Bruijn graph hold.
    pub is_plain_race: bool,
    /// Whether [`Position::points`] decide the game.
    pub shows_points: bool,
    pub(crate) build: fn(&[Setting]) -> Rc<dyn Rules>,
}

/// What most variants declare.
const VARIANT: RuleSet = RuleSet {
    name: "",
    title: "",
    rule: "",
    surprise: "",
    credit: "Agarwal and others, arXiv:2006.13002",
    example: ["HHH", "THH"],
    faces: "HT",
    any_faces: true,
    has_coin: true,
    keys: &[],
    step: "toss",
    action: "Toss",
    players: [2, 2],
    lengths: [1, 10],
    table: 64,
    default_limit: None,
    even_handed: true,
    has_chain: true,
    is_plain_race: false,
    shows_points: false,
    build: |_| Rc::new(classic::Classic),
};

impl RuleSet {
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = RULE_SETS.map(|set| set.name);
        Ok(RULE_SETS[choose("rules", name, &names)?])
    }
}

/// The index of `text` among the `choices` for a key, in any letter case.
pub fn choose(key: &str, text: &str, choices: &[&str]) -> Result<usize> {
    match choices.iter().position(|choice| choice.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(index),
        None => {
            let choices: Vec<_> = choices.iter().map(|&choice| choice.to_owned()).collect();
            let choices = listed(&choices, "or");
            invalid(format!("{} is not a choice for {key}. Use {choices}.", quoted(text)))
        }
    }
}

/// A setting of a rule set, such as how ties are treated.
pub struct Key {
    pub name: &'static str,
    pub label: &'static str,
    pub default: &'static str,
    /// Each value with its label. With none, the value is a chance.
    pub choices: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Choice(&'static str),
    Chance(Fraction),
}

impl Key {
    pub fn read(&self, text: &str) -> Result<Setting> {
        if self.choices.is_empty() {
            return crate::numbers::reading::chance(self.name, text).map(Setting::Chance);
        }
        let values: Vec<_> = self.choices.iter().map(|choice| choice.0).collect();
        Ok(Setting::Choice(values[choose(self.name, text, &values)?]))
    }
}

impl Setting {
    fn is(&self, value: &str) -> bool {
        matches!(self, Self::Choice(choice) if *choice == value)
    }
}

/// What chance supplies for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Face(Face),
    Pair([Face; 2]),
    /// From 0 to 51: the reds first, each suit from ace to king.
    Card(u8),
    /// A place on the [`wheel`].
    Pocket(u8),
    /// A real number between 0 and 1, times 2⁶⁴.
    Number(u64),
    /// A face, and a bit for each player whose pattern would stop the game by appearing now.
    Stopping(Face, u16),
    Nothing,
}

impl Draw {
    fn face(self) -> Face {
        match self {
            Self::Face(face) | Self::Stopping(face, _) => face,
            _ => unreachable!("a rule set is only given its own draws"),
        }
    }
}

/// Where a game stands. Every game starts from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// How much of each player's pattern stands.
    pub matched: [u16; limits::PLAYERS],
    pub points: [u16; 2],
    /// Whatever else the rules must remember.
    pub(crate) memory: [u64; 4],
}

impl Position {
    /// Gives a point to each player whose bit is set.
    fn score(&mut self, players: u16) {
        self.points[0] += players & 1;
        self.points[1] += players >> 1;
    }

    fn lead(&self) -> isize {
        self.points[0] as isize - self.points[1] as isize
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The face written on the tape, if the step is a single face.
    pub face: Option<Face>,
    /// A bit for each player whose pattern appeared.
    pub appeared: u16,
    pub outcome: Option<Outcome>,
}

impl Step {
    /// A step of a race, which ends as soon as a pattern appears.
    fn racing(face: Face, appeared: u16) -> Self {
        Self { face: Some(face), appeared, outcome: Outcome::of_finishers(appeared) }
    }
}

/// How a rule set plays. Only [`Self::step`] is needed: the rest follows from it through the chain.
pub(crate) trait Rules {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step;

    /// Every draw with its weight, where these are the same at each step.
    fn draws(&self, game: &Game) -> Vec<(Draw, BigInt)> {
        (0..).map(Draw::Face).zip(game.coin().weights.iter().cloned()).collect()
    }

    /// The next draw, where [`Self::draws`] cannot list them.
    fn deal(&self, _at: &Position, _stream: &mut Stream) -> Option<Draw> {
        None
    }

    /// The faces that a real toss can show: none if a step is not a single face.
    fn real_faces(&self, game: &Game) -> Vec<char> {
        game.coin().faces().to_vec()
    }

    /// The draw for a real toss, if that face can come up now.
    fn draw_showing(
        &self,
        _game: &Game,
        _at: &Position,
        face: Face,
        _: &mut Stream,
    ) -> Option<Draw> {
        Some(Draw::Face(face))
    }

    fn out_of_tosses(&self, _at: &Position) -> Outcome {
        Outcome::NoWinner
    }

    fn solve<'a>(
        &'a self,
        game: &'a Game,
        detail: Detail,
        work: &'a Work,
    ) -> Task<'a, Result<Shares>> {
        Box::pin(Chain::solve_game(game, detail, work))
    }

    /// The mean wait for one player's pattern on its own, where that means something.
    fn wait<'a>(&'a self, game: &'a Game, player: usize, _: &'a Work) -> Task<'a, Option<Length>> {
        Box::pin(async move { Some(conway::wait(game.coin(), game.pattern(player))) })
    }

    /// Why this cannot be a pattern, if it cannot.
    fn fault(&self, _pattern: &Pattern) -> Option<&'static str> {
        None
    }

    /// Whether two players may not hold these two patterns.
    fn clash(&self, _game: &Game, first: &Pattern, second: &Pattern) -> bool {
        first == second
    }

    /// Every pattern of this length in order, unless there are more than `most`.
    fn patterns(&self, game: &Game, length: usize, most: usize) -> Option<Vec<Pattern>> {
        let faces = game.coin().faces().len();
        let count = faces.checked_pow(length as u32).filter(|&count| count <= most)?;
        Some((0..count).map(|number| Pattern::numbered(number, length, faces)).collect())
    }

    /// The first few runs of tosses that count as this pattern.
    fn stands_for(&self, _game: &Game, pattern: &Pattern, _most: usize) -> Vec<Pattern> {
        vec![pattern.clone()]
    }

    /// One position to stand for all those with the same future, which keeps the chain small.
    fn lump(&self, _game: &Game, at: Position) -> Position {
        at
    }

    /// A short name for a node of the chain.
    fn label(&self, game: &Game, at: &Position) -> String {
        game.longest_start(at)
    }
}

/// Runs `wait` for a rule set whose own solver is the only way to it.
async fn wait_alone(game: &Game, player: usize, work: &Work) -> Option<Length> {
    Some(game.alone(player).solve(Detail::Usual, work).await.ok()?.length)
}

/// A label for rules under which the players do not see the same tosses.
fn both_starts(game: &Game, at: &Position) -> String {
    let start = |player| Some(game.start_of(at, player)).filter(|start| !start.is_empty());
    [0, 1].map(|player| start(player).unwrap_or("–".into())).join("|")
}

/// The graph of prefixes when play goes on past a pattern: for each node and face, the next node
/// and a bit for each pattern that appears.
fn scoring_graph(game: &Game) -> Vec<Vec<(usize, u16)>> {
    let (mut nodes, mut moves) = (vec![Position::default()], Vec::new());
    while let Some(&from) = nodes.get(moves.len()) {
        let toss = |face| {
            let mut at = from;
            let appeared = game.show(&mut at, face);
            let at = game.carried_over(at);
            let known = nodes.iter().position(|node| *node == at);
            nodes.extend(known.is_none().then_some(at));
            (known.unwrap_or(nodes.len() - 1), appeared)
        };
        moves.push((0..game.coin().faces().len() as Face).map(toss).collect());
    }
    moves
}
