//! Drawing against a pair of axes.

use super::axis::Axis;
use super::picture::{Picture, Point};
use crate::words::{shortened, width};

/// A generous guess, for small text.
fn letter_width(letter: char) -> f64 {
    match letter {
        '\u{2e80}'.. | 'M' | 'W' | 'm' | 'w' => 13.0,
        _ if letter.is_uppercase() => 9.5,
        ' ' | 'i' | 'j' | 'l' | 'f' | 'r' | 't' => 5.0,
        _ => 8.2,
    }
}

fn text_width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

/// The height of a line of labels.
const LINE: f64 = 17.0;

/// A name for a mark that is too small to hold it.
pub struct Callout {
    pub class: String,
    pub values: Point,
    pub text: String,
}

fn cut_to_width(text: &str, room: f64) -> String {
    let mut used = 0.0;
    let fitting = text.chars().take_while(|&letter| {
        used += letter_width(letter);
        used <= room
    });
    shortened(text, fitting.count().max(3))
}

pub struct Plot {
    pub picture: Picture,
    x: Axis,
    y: Axis,
    top_left: Point,
    bottom_right: Point,
}

impl Plot {
    pub fn new(narrow: bool, x: Axis, y: Axis) -> Self {
        let mut plot = Self::sized(if narrow { (340.0, 220.0) } else { (580.0, 270.0) }, 0.0, x, y);
        for (value, label) in std::mem::take(&mut plot.y.ticks) {
            plot.line("grid", &[(plot.x.from, value), (plot.x.to, value)]);
            let (_, down) = plot.at((0.0, value));
            plot.picture.text("small soft end", (plot.top_left.0 - 6.0, down), &label);
        }
        plot.picture.text("small soft start", (2.0, 9.0), &plot.y.title);
        plot
    }

    /// The usual width of a plot with so many rows, and the height of each.
    pub fn room_for_rows(narrow: bool, rows: usize) -> Point {
        (if narrow { 340.0 } else { 580.0 }, if rows > 8 { 20.0 } else { 30.0 })
    }

    /// A plot with a labelled row for each item in place of a vertical scale. Row 0 is on top.
    /// Names are cut short only if they would take over half of the width.
    pub fn rows((width, row_height): Point, x: Axis, names: &[String]) -> Self {
        let names: Vec<String> = names.iter().map(|name| cut_to_width(name, width / 2.0)).collect();
        let longest = names.iter().map(|name| text_width(name)).fold(0.0, f64::max);
        let y = Axis {
            from: names.len() as f64 - 0.5,
            to: -0.5,
            ticks: Vec::new(),
            title: String::new(),
        };
        let height = names.len() as f64 * row_height + 68.0;
        let mut plot = Self::sized((width, height), longest + 14.0, x, y);
        for (row, name) in names.iter().enumerate() {
            let (_, down) = plot.at((0.0, row as f64));
            plot.picture.text("small end", (plot.top_left.0 - 8.0, down), name);
        }
        plot
    }

    fn sized((width, height): Point, names_width: f64, x: Axis, y: Axis) -> Self {
        let left = y
            .ticks
            .iter()
            .map(|(_, label)| label.chars().count() as f64 * 7.5 + 12.0)
            .fold(names_width, f64::max);
        let top_left = (left, 28.0);
        let bottom_right = (width - 20.0, height - 40.0);
        let mut plot = Self { picture: Picture::new(width, height), x, y, top_left, bottom_right };
        for (value, label) in std::mem::take(&mut plot.x.ticks) {
            let across = plot.at((value, 0.0)).0;
            plot.picture.line("axis", &[(across, bottom_right.1), (across, bottom_right.1 + 4.0)]);
            plot.picture.text("small soft", (across, bottom_right.1 + 13.0), &label);
        }
        plot.picture.line("axis", &[(left, bottom_right.1), bottom_right]);
        plot.picture.text("small soft end", (bottom_right.0 + 14.0, height - 9.0), &plot.x.title);
        plot
    }

    /// Where a pair of values is drawn. Values off the scale are drawn at its end.
    pub fn at(&self, (x, y): Point) -> Point {
        let (left, top) = self.top_left;
        let (right, bottom) = self.bottom_right;
        (left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top))
    }

    pub fn line(&mut self, class: &str, values: &[Point]) {
        let points: Vec<_> = values.iter().map(|&values| self.at(values)).collect();
        self.picture.line(class, &points);
    }

    /// Shades between a low and a high value at each x.
    pub fn band(&mut self, class: &str, spans: &[(f64, Point)]) {
        let lows = spans.iter().map(|&(x, (low, _))| (x, low));
        let highs = spans.iter().rev().map(|&(x, (_, high))| (x, high));
        let outline: Vec<Point> = lows.chain(highs).collect();
        self.line(class, &outline);
    }

    /// A curve, shaded down to the foot of the plot.
    pub fn area(&mut self, colour: &str, values: &[Point]) {
        let spans: Vec<_> = values.iter().map(|&(x, y)| (x, (self.y.from, y))).collect();
        self.band(&format!("area {colour}"), &spans);
        self.line(&format!("curve {colour}"), values);
    }

    /// A level right across the plot, named at its right end.
    pub fn level(&mut self, value: f64, text: &str) {
        self.line("rule", &[(self.x.from, value), (self.x.to, value)]);
        let (right, down) = self.at((self.x.to, value));
        self.picture.text("small tag end", (right, down - 12.0), text);
    }

    /// A point of a curve, with a line down to its place on the axis.
    pub fn mark(&mut self, colour: &str, (x, y): Point) {
        self.line(&format!("drop {colour}"), &[(x, self.y.from), (x, y)]);
        self.dot(&format!("solid {colour}"), (x, y));
    }

    /// A label to the right of a point, so many lines under it, and kept inside the plot.
    pub fn beside(&mut self, class: &str, values: Point, lines_down: f64, text: &str) {
        let (x, y) = self.at(values);
        let x = (x + 9.0).min(self.picture.width - text_width(text)).max(0.0);
        let y = (y + lines_down * LINE).min(self.bottom_right.1 - LINE / 2.0);
        self.picture.text(&format!("small tag start {class}"), (x, y), text);
    }

    /// Names in a column, from the bottom up, each with a line to its mark.
    pub fn call_out(&mut self, callouts: &[Callout]) {
        let rightmost = callouts.iter().map(|it| self.at(it.values).0).fold(0.0, f64::max);
        let widest = callouts.iter().map(|it| text_width(&it.text)).fold(0.0, f64::max);
        let across = (rightmost + 34.0).min(self.picture.width - widest);
        let mut below = self.bottom_right.1;
        for (place, Callout { class, values, text }) in callouts.iter().enumerate() {
            let mark = self.at(*values);
            let highest = self.top_left.1 + LINE * (callouts.len() - place + 1) as f64;
            below = (mark.1 - 2.0 * LINE).max(highest).min(below - LINE);
            self.picture.line("leader", &[mark, (across - 3.0, below)]);
            self.picture.disc("pin", mark, 2.0);
            self.picture.text(&format!("small tag start {class}"), (across, below), text);
        }
    }

    pub fn block(&mut self, class: &str, corner: Point, opposite: Point) {
        self.picture.block(class, self.at(corner), self.at(opposite));
    }

    pub fn dot(&mut self, class: &str, values: Point) {
        self.picture.disc(&format!("{class} dot"), self.at(values), 5.5);
    }

    /// A label just above a point, kept inside the plot.
    pub fn label(&mut self, class: &str, values: Point, text: &str) {
        let (x, y) = self.at(values);
        let half = width(text) * 4.8;
        let x = x.min(self.picture.width - half - 2.0).max(self.top_left.0 + half + 4.0);
        self.picture.text(&format!("small tag {class}"), (x, y - 13.0), text);
    }
}
