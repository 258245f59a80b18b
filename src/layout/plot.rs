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
        let mut plot = Self::sized(if narrow { (340.0, 250.0) } else { (580.0, 270.0) }, 0.0, x, y);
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
        let longest =
            names.iter().map(|name| name.chars().map(letter_width).sum()).fold(0.0, f64::max);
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

    pub fn block(&mut self, class: &str, corner: Point, opposite: Point) {
        self.picture.block(class, self.at(corner), self.at(opposite));
    }

    pub fn dot(&mut self, class: &str, values: Point) {
        self.picture.disc(class, self.at(values), 4.5);
    }

    /// A label just above a point, kept inside the plot.
    pub fn label(&mut self, class: &str, values: Point, text: &str) {
        let (x, y) = self.at(values);
        let half = width(text) * 4.8;
        let x = x.min(self.picture.width - half - 2.0).max(self.top_left.0 + half + 4.0);
        self.picture.text(&format!("small tag {class}"), (x, y - 13.0), text);
    }
}
