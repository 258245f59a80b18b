//! The lines that a reader fills in, by each method.

use crate::figures::why::conway::{LETTERS, digits};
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
    pub hint_rows: Vec<Row>,
}

impl Task {
    pub fn answers(&self) -> Vec<&Fraction> {
        self.asked
            .iter()
            .filter_map(
                |symbol| if let Symbol::Number(value) = symbol { Some(value) } else { None },
            )
            .collect()
    }
}

/// A task whose line is "name = value".
fn find_value(prompt: String, name: Row, value: Fraction, hint: String, given: &[Task]) -> Task {
    Task {
        prompt,
        given: given.iter().map(|task| task.asked.clone()).collect(),
        asked: equal(&[name, vec![Symbol::Number(value)]]),
        hint,
        hint_rows: Vec::new(),
    }
}

fn variable(letter: &str) -> Row {
    vec![Symbol::Variable(letter.into())]
}

fn difference(from: &str, taken: &str) -> Row {
    [variable(from), variable(taken)].join(&Symbol::Joint('−'))
}

/// The reader finds the four leading numbers, then their two differences, and then the chance.
pub fn by_shortcut(game: &Game, numbers: &LeadingNumbers, chance: &Fraction) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (pair @ (top, under), letter) in LeadingNumbers::PAIRS.into_iter().zip(LETTERS) {
        let prompt =
            say!(exercise_slide, letter, top = game.written(top), under = game.written(under));
        let hint = slide_hint(game, numbers, pair);
        tasks.push(find_value(prompt, variable(letter), numbers.number(pair), hint, &tasks));
    }

    let [a, b, c, d] = LeadingNumbers::PAIRS.map(|pair| numbers.number(pair));
    let on = &a - &b;
    let against = &c - &d;
    let [a, b, c, d, wins, losses] = [&a, &b, &c, &d, &on, &against].map(words::amount);
    let pattern = game.written(1);

    let prompt = say!(exercise_share, pattern, first = "A", second = "B");
    let hint = say!(exercise_subtract_hint, from = a, taken = b);
    tasks.push(find_value(prompt, difference("A", "B"), on, hint, &tasks));

    let prompt = say!(exercise_share, pattern = game.written(0), first = "C", second = "D");
    let hint = say!(exercise_subtract_hint, from = c, taken = d);
    tasks.push(find_value(prompt, difference("C", "D"), against, hint, &tasks));

    let prompt = say!(exercise_chance, pattern);
    let name = vec![Symbol::Text(say!(chance_that_wins, pattern))];
    let hint = say!(exercise_chance_hint, pattern, wins, losses);
    let differences = &tasks[LETTERS.len()..];
    tasks.push(find_value(prompt, name, chance.clone(), hint, differences));
    tasks
}

/// Each ending of the upper pattern, against the start of the lower.
fn slide_hint(game: &Game, numbers: &LeadingNumbers, pair: (usize, usize)) -> String {
    let [upper, lower] = [pair.0, pair.1].map(|player| game.pattern(player));
    let looks = (1..=upper.len()).rev().map(|length| {
        let end = words::run(game.coin(), &upper[upper.len() - length..]);
        let start = words::run(game.coin(), &lower[..length]);
        say!(exercise_look, end, start)
    });
    say!(exercise_slide_hint, looks = words::all_of(looks), digits = digits(game, numbers, pair))
}

/// The reader writes the start's equation, is given the rest, and solves them as far as the start.
pub fn by_equations(notation: Notation) -> Vec<Task> {
    let lines = &notation.working.lines;
    let last = lines.iter().rposition(|line| line.node == 0).unwrap_or(0);
    let equation = lines.iter().find(|line| line.node == 0).map(|line| Task {
        prompt: say!(exercise_equation),
        hint: say!(exercise_equation_hint),
        hint_rows: Vec::new(),
        ..fill_line(notation, line)
    });
    let algebra = lines[..=last].iter().filter(|line| !line.uses.is_empty());
    equation.into_iter().chain(algebra.map(|line| fill_line(notation, line))).collect()
}

/// A task whose line is one of the solver's.
fn fill_line(notation: Notation, line: &Line) -> Task {
    let mut terms = Vec::new();
    if !line.sum.constant.is_zero() || line.sum.terms.is_empty() {
        terms.push(vec![Symbol::Number(line.sum.constant.clone())]);
    }
    // A share of 1 is written too, so that no line is without a blank.
    for (share, node) in &line.sum.terms {
        terms.push(vec![Symbol::Number(share.clone()), notation.unknown(*node)]);
    }
    // The last row would give the answer away.
    let mut hint_rows = notation.rows(line);
    hint_rows.pop();
    if hint_rows.is_empty() {
        hint_rows.push(notation.opened(line));
    }
    Task {
        prompt: notation.sentence(std::slice::from_ref(line)),
        given: notation.earlier(line),
        asked: equal(&[vec![notation.unknown(line.node)], added(terms)]),
        hint: say!(exercise_algebra_hint),
        hint_rows,
    }
}
