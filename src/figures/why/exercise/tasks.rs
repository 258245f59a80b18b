//! The lines that a reader fills in, by each method.

use super::super::conway::{LETTERS, digits};
use crate::words::{self, Notation, Row, Symbol, Written, added, equal, say};
use num_traits::Zero;
use penney::page::{LeadingNumbers, Line};
use penney::{Fraction, Game};

#[derive(Clone, PartialEq)]
pub struct Task {
    pub prompt: String,
    /// The earlier lines that it needs.
    pub given: Vec<Row>,
    /// Its numbers are the blanks.
    pub asked: Row,
    pub hint: String,
    /// Any algebra that goes with the hint.
    pub hinted: Vec<Row>,
}

impl Task {
    pub fn answers(&self) -> Vec<&Fraction> {
        self.asked
            .iter()
            .filter_map(|it| if let Symbol::Number(it) = it { Some(it) } else { None })
            .collect()
    }
}

fn named(name: String, value: Fraction) -> Row {
    equal(&[vec![Symbol::Text(name)], vec![Symbol::Number(value)]])
}

pub fn by_shortcut(game: &Game, numbers: &LeadingNumbers, chance: &Fraction) -> Vec<Task> {
    let mut tasks: Vec<Task> = Vec::new();
    let mut ask = |prompt, name, value, hint, needs: usize| {
        let given = tasks[tasks.len() - needs..].iter().map(|task| task.asked.clone()).collect();
        tasks.push(Task { prompt, given, asked: named(name, value), hint, hinted: Vec::new() });
    };
    for (place, pair @ (top, under)) in LeadingNumbers::PAIRS.into_iter().enumerate() {
        let (upper, lower) = (game.pattern(top), game.pattern(under));
        let (top, under, letter) = (game.written(top), game.written(under), LETTERS[place]);
        let looks = (1..=upper.len()).rev().map(|length| {
            let [end, start] = [&upper[upper.len() - length..], &lower[..length]]
                .map(|it| words::run(game.coin(), it));
            say!(exercise_look, end, start)
        });
        let hint = say!(
            exercise_slide_hint,
            looks = words::all_of(looks),
            digits = digits(game, numbers, pair)
        );
        ask(
            say!(exercise_slide, letter, top, under),
            letter.into(),
            numbers.number(pair),
            hint,
            place,
        );
    }
    let [a, b, c, d] = LeadingNumbers::PAIRS.map(|pair| numbers.number(pair));
    let (on, against) = (&a - &b, &c - &d);
    let (pattern, other) = (game.written(1), game.written(0));
    let [a, b, c, d, wins, losses] = [&a, &b, &c, &d, &on, &against].map(words::amount);
    let hint = say!(exercise_subtract_hint, from = a, taken = b);
    ask(say!(exercise_share, pattern, first = "A", second = "B"), "A − B".into(), on, hint, 4);
    let hint = say!(exercise_subtract_hint, from = c, taken = d);
    ask(
        say!(exercise_share, pattern = other, first = "C", second = "D"),
        "C − D".into(),
        against,
        hint,
        5,
    );
    let hint = say!(exercise_chance_hint, pattern, wins, losses);
    ask(say!(exercise_chance, pattern), say!(chance_that_wins, pattern), chance.clone(), hint, 2);
    tasks
}

/// The reader writes the start's equation, is given the rest, and solves them as far as the start.
pub fn by_equations(notation: Notation) -> Vec<Task> {
    let lines = &notation.working.lines;
    let last = lines.iter().rposition(|line| line.node == 0).unwrap_or(0);
    let task = |line: &Line| {
        let has_constant = !line.sum.constant.is_zero() || line.sum.terms.is_empty();
        let constant = has_constant.then(|| vec![Symbol::Number(line.sum.constant.clone())]);
        // A share of 1 is written too, so that no line is without a blank.
        let term = |(share, node): &(Fraction, usize)| {
            vec![Symbol::Number(share.clone()), notation.unknown(*node)]
        };
        let sum = added(constant.into_iter().chain(line.sum.terms.iter().map(term)).collect());
        let mut hinted = notation.rows(line);
        hinted.pop();
        hinted.extend(hinted.is_empty().then(|| notation.opened(line)));
        Task {
            prompt: notation.sentence(std::slice::from_ref(line)),
            given: notation.earlier(line),
            asked: equal(&[vec![notation.unknown(line.node)], sum]),
            hint: say!(exercise_algebra_hint),
            hinted,
        }
    };
    let first = lines.iter().find(|line| line.node == 0).map(|line| Task {
        prompt: say!(exercise_equation),
        hint: say!(exercise_equation_hint),
        hinted: Vec::new(),
        ..task(line)
    });
    first
        .into_iter()
        .chain(lines[..=last].iter().filter(|line| !line.uses.is_empty()).map(task))
        .collect()
}
