//! Random patterns and coins, judged on strings. Nothing here is shared with the solver.

use penney::{Fraction, ratio};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn tosses(&mut self, faces: &str, count: usize) -> String {
        (0..count).map(|_| faces.as_bytes()[self.below(faces.len())] as char).collect()
    }
}

/// A pattern that is not `each` or `count`.
#[derive(Clone)]
pub struct Runs {
    text: String,
    /// Every run that it stands for.
    all: Vec<String>,
}

impl Runs {
    fn random(dice: &mut Dice, faces: &str, depth: usize) -> Self {
        let any = Self { text: "?".into(), all: faces.chars().map(String::from).collect() };
        let part = |dice: &mut Dice| Self::random(dice, faces, depth - 1);
        match dice.below(if depth == 0 { 4 } else { 12 }) {
            0 => any,
            1..4 => {
                let face = dice.tosses(faces, 1);
                Self { text: face.clone(), all: vec![face] }
            }
            4..8 => part(dice).then(&part(dice)),
            8 | 9 => {
                let (first, second) = (part(dice), part(dice));
                let text = format!("({}|{})", first.text, second.text);
                Self { text, all: [first.all, second.all].concat() }
            }
            10 => {
                let once = part(dice);
                let twice = ["{2}", "^2{1}"][dice.below(2)];
                Self { text: format!("({}){twice}", once.text), all: once.then(&once).all }
            }
            _ => {
                let length = 2 + dice.below(faces.len() - 1);
                let all = (1..length).fold(any.clone(), |runs, _| runs.then(&any)).all;
                let trends = [("same", 0), ("rising", 1), ("falling", -1)];
                let (name, sign) = trends[dice.below(3)];
                let fits = |run: &String| {
                    run.as_bytes().windows(2).all(|two| two[1].cmp(&two[0]) as i8 == sign)
                };
                Self {
                    text: format!("{name}({length})"),
                    all: all.into_iter().filter(fits).collect(),
                }
            }
        }
    }

    fn then(&self, next: &Self) -> Self {
        let runs = self
            .all
            .iter()
            .flat_map(|first| next.all.iter().map(move |second| format!("{first}{second}")));
        Self { text: format!("{}{}", self.text, next.text), all: runs.collect() }
    }

    fn ends(&self, tosses: &str) -> bool {
        self.all.iter().any(|run| tosses.ends_with(run))
    }

    fn count(&self, tosses: &str) -> usize {
        (1..=tosses.len()).filter(|&end| self.ends(&tosses[..end])).count()
    }
}

pub enum Wanted {
    Runs(Runs),
    Each(Runs, Runs),
    Count(Runs, usize),
}

impl Wanted {
    pub fn random(dice: &mut Dice, faces: &str) -> Self {
        match dice.below(6) {
            0 => Self::Each(Runs::random(dice, faces, 1), Runs::random(dice, faces, 1)),
            1 => Self::Count(Runs::random(dice, faces, 1), 1 + dice.below(3)),
            _ => Self::Runs(Runs::random(dice, faces, 1).then(&Runs::random(dice, faces, 1))),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Runs(runs) => runs.text.clone(),
            Self::Each(first, second) => format!("each({}|{})", first.text, second.text),
            Self::Count(runs, times) => format!("count({})={times}", runs.text),
        }
    }

    pub fn is_met_by(&self, tosses: &str) -> bool {
        match self {
            Self::Runs(runs) => runs.ends(tosses),
            Self::Each(first, second) => first.count(tosses) > 0 && second.count(tosses) > 0,
            Self::Count(runs, times) => runs.count(tosses) >= *times,
        }
    }
}

/// A coin of any of the three kinds, and the tosses already made with it.
pub struct Tossing {
    pub faces: &'static str,
    pub made: String,
    /// The keys that describe both.
    pub keys: String,
    kind: usize,
    rows: Vec<Vec<usize>>,
}

impl Tossing {
    pub fn random(dice: &mut Dice) -> Self {
        let faces = ["AB", "AB", "ABC"][dice.below(3)];
        let kind = dice.below(3);
        let count = [1, 1 + faces.len(), 2 + dice.below(2)][kind];
        let mut rows = vec![vec![0; faces.len()]; count];
        for row in &mut rows {
            row.fill_with(|| [0, 1, 1, 1, 1, 1, 2, 3][dice.below(8)]);
            row[dice.below(faces.len())] |= 1;
        }
        let write =
            |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let written: Vec<_> = rows.iter().map(write).collect();
        let coin = match kind {
            1 => format!("weights={} next={}", written[0], written[1..].join(";")),
            _ => format!("cycle={}", written.join(";")),
        };
        let count = [0, 0, 1, 2][dice.below(4)];
        let made = dice.tosses(faces, count);
        Self { keys: format!("faces={faces} {coin} after={made}"), faces, made, kind, rows }
    }

    /// Every way to go on for so many tosses, each after those already made, with its chance.
    pub fn runs(&self, tosses: usize) -> Vec<(String, Fraction)> {
        let mut runs = vec![(self.made.clone(), 1, 1)];
        for _ in 0..tosses {
            let longer = runs.iter().flat_map(|(run, top, bottom)| {
                let last = run.chars().last().and_then(|last| self.faces.find(last));
                let row = &self.rows[if self.kind == 1 {
                    last.map_or(0, |face| face + 1)
                } else {
                    run.len() % self.rows.len()
                }];
                let total: usize = row.iter().sum();
                self.faces.chars().zip(row).map(move |(face, weight)| {
                    (format!("{run}{face}"), top * weight, bottom * total)
                })
            });
            runs = longer.collect();
        }
        runs.into_iter().map(|(run, top, bottom)| (run, ratio(top, bottom))).collect()
    }
}
