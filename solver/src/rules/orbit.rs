use super::{Draw, Key, Position, RuleSet, Rules, Step, VARIANT, wait_alone};
use crate::game::Game;
use crate::race::pattern::{Face, Pattern};
use crate::solve::odds::Length;
use crate::work::{Task, Work};
use std::rc::Rc;

pub static SET: RuleSet = RuleSet {
    name: "orbit",
    title: "Any relabelling",
    rule: "A pattern stands for all its relabellings, so ABB also means CAA: \
           one face, then another one twice.",
    surprise: "Patterns of one length are no longer equally common, since some stand for more than others.",
    credit: "Khovanova and Li, arXiv:2009.06080",
    example: ["AAB", "ABB"],
    faces: "ABC",
    keys: &[Key {
        name: "group",
        label: "Relabellings",
        default: "symmetric",
        choices: &[("symmetric", "any swap of faces"), ("cyclic", "shifts only")],
    }],
    lengths: [1, 8],
    build: |settings| Rc::new(Orbit { cyclic: settings[0].is("cyclic") }),
    ..VARIANT
};

struct Orbit {
    cyclic: bool,
}

impl Orbit {
    /// Whether some relabelling turns one run of tosses into the other.
    fn alike(&self, game: &Game, first: &[Face], second: &[Face]) -> bool {
        let faces = game.coin().faces().len() as Face;
        let shift = |index: usize| (first[index] + faces - second[index]) % faces;
        let repeats_alike = |index: usize| {
            (0..index).all(|i| (first[i] == first[index]) == (second[i] == second[index]))
        };
        first.len() == second.len()
            && (1..first.len())
                .all(|i| if self.cyclic { shift(i) == shift(0) } else { repeats_alike(i) })
    }
}

/// The last tosses that still matter to someone, which the memory holds a byte each.
fn recent(game: &Game, at: &Position) -> Vec<Face> {
    at.memory[0].to_le_bytes()[..at.matched[game.furthest(at)] as usize].to_vec()
}

fn remember(at: &mut Position, tosses: &[Face]) {
    at.memory[0] = tosses.iter().rev().fold(0, |bytes, &face| bytes << 8 | u64::from(face));
}

impl Rules for Orbit {
    fn step(&self, game: &Game, at: &mut Position, draw: Draw) -> Step {
        let mut tosses = recent(game, at);
        tosses.push(draw.face());
        let last = |length: usize| &tosses[tosses.len() - length..];
        for player in 0..game.players() {
            let pattern = game.pattern(player);
            let fits = |&length: &usize| self.alike(game, last(length), &pattern[..length]);
            at.matched[player] =
                (1..=at.matched[player] as usize + 1).rfind(fits).unwrap_or(0) as u16;
        }
        remember(at, last(at.matched[game.furthest(at)] as usize));
        Step::racing(draw.face(), game.finishers(&at.matched))
    }

    /// With equal weights, relabelled tosses have the same future as the pattern's own start.
    fn lump(&self, game: &Game, mut at: Position) -> Position {
        if game.coin().is_fair() {
            let leader = game.furthest(&at);
            let start = &game.pattern(leader)[..at.matched[leader] as usize];
            remember(&mut at, start);
        }
        at
    }

    fn clash(&self, game: &Game, first: &Pattern, second: &Pattern) -> bool {
        self.alike(game, first, second)
    }

    fn patterns(&self, game: &Game, length: usize, most: usize) -> Option<Vec<Pattern>> {
        // The first member of each orbit starts with the first face, and under any swap brings in
        // new faces in order.
        let faces = game.coin().faces().len() as Face;
        let choices = |start: &[Face]| match start.iter().max() {
            None => 1,
            Some(_) if self.cyclic => faces,
            Some(highest) => faces.min(highest + 2),
        };
        let mut starts = vec![Vec::new()];
        for _ in 0..length {
            starts = starts.iter().flat_map(|start| extended(start, choices(start))).collect();
            if starts.len() > most {
                return None;
            }
        }
        Some(starts.into_iter().map(Pattern).collect())
    }

    fn stands_for(&self, game: &Game, pattern: &Pattern, most: usize) -> Vec<Pattern> {
        let mut starts = vec![Vec::new()];
        for length in 1..=pattern.len() {
            let longer =
                starts.iter().flat_map(|start| extended(start, game.coin().faces().len() as Face));
            starts =
                longer.filter(|run| self.alike(game, run, &pattern[..length])).take(most).collect();
        }
        starts.into_iter().map(Pattern).collect()
    }

    fn wait<'a>(
        &'a self,
        game: &'a Game,
        player: usize,
        work: &'a Work,
    ) -> Task<'a, Option<Length>> {
        Box::pin(wait_alone(game, player, work))
    }

    fn label(&self, game: &Game, at: &Position) -> String {
        game.coin().spell(&recent(game, at))
    }
}

fn extended(start: &[Face], faces: Face) -> impl Iterator<Item = Vec<Face>> + use<'_> {
    (0..faces).map(move |face| [start, &[face]].concat())
}
