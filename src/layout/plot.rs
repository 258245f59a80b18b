//! Axes, and drawing against them.

use super::picture::{Picture, Point};
use crate::words::{decimal, grouped, percentage, rounded, shortened, width};
use num_bigint::BigInt;
use penney::{Fraction, ratio};

pub struct Axis {
    pub from: f64,
    pub to: f64,
    pub ticks: Vec<(f64, String)>,
    pub title: String,
}

impl Axis {
    /// With about five round ticks, none closer than `finest`, labelled by `label`.
    fn rounded(
        from: f64,
        to: f64,
        finest: f64,
        title: &str,
        label: fn(&Fraction) -> String,
    ) -> Self {
        let least = ((to - from) / 5.5).max(finest).max(1e-300);
        let power = least.log10().floor() as i32;
        let unit = 10f64.powi(power);
        let digit = [1, 2, 5].into_iter().find(|&digit| digit as f64 * unit >= least).unwrap_or(10);
        let step = digit as f64 * unit;
        let [up, down] = [power, -power].map(|power| BigInt::from(10).pow(power.max(0) as u32));
        let ticks = ((from / step - 1e-9).ceil() as i64..=(to / step + 1e-9).floor() as i64)
            .take(8)
            .map(|tick| (tick as f64 * step, label(&ratio(&up * tick * digit, down.clone()))));
        Self { from, to, ticks: ticks.collect(), title: title.into() }
    }

    pub fn counts(from: f64, to: f64, title: &str) -> Self {
        Self::rounded(from, to, 1.0, title, rounded)
    }

    /// From 0, with so few ticks that their long labels stay apart.
    pub fn long_counts(to: f64, title: &str) -> Self {
        Self::rounded(0.0, to, to / 3.9, title, |tick| match tick.numer().to_string() {
            digits if digits.len() > 6 => {
                let leading =
                    ratio(tick.numer().clone(), BigInt::from(10).pow(digits.len() as u32 - 1));
                format!(
                    "{} × 10{}",
                    decimal(&leading, 2),
                    crate::words::raised(digits.len() as i64 - 1)
                )
            }
            _ => rounded(tick),
        })
    }

    pub fn amounts(from: f64, to: f64, title: &str) -> Self {
        Self::rounded(from, to, 0.0, title, rounded)
    }

    pub fn chances(from: f64, to: f64, title: &str) -> Self {
        Self::rounded(from, to, 0.0, title, |tick| percentage(tick, 6))
    }

    /// From 1 to `most`, where a value's place is its logarithm.
    pub fn powers(most: f64, title: &str) -> Self {
        let to = most.log10().max(1.0);
        let label = |power: i32| match power {
            ..4 => grouped(10u64.pow(power as u32)),
            _ => format!("10{}", crate::words::raised(power.into())),
        };
        let powers = (0..=(to + 1e-9) as i32).step_by(if to > 7.0 { 2 } else { 1 });
        Self {
            from: 0.0,
            to,
            ticks: powers.map(|power| (power.into(), label(power))).collect(),
            title: title.into(),
        }
    }

    fn share(&self, value: f64) -> f64 {
        ((value - self.from) / (self.to - self.from)).clamp(0.0, 1.0)
    }
}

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
            plot.picture.text(
                "small soft end",
                (plot.top_left.0 - 6.0, plot.at((0.0, value)).1),
                &label,
            );
        }
        plot.picture.text("small soft start", (2.0, 9.0), &plot.y.title);
        plot
    }

    /// The usual width of a plot with so many rows, and the height of each.
    pub fn room_for_rows(narrow: bool, rows: usize) -> Point {
        (if narrow { 340.0 } else { 580.0 }, if rows > 8 { 20.0 } else { 30.0 })
    }

    /// A plot with a labelled row for each item in place of a vertical scale. Row 0 is on top. Names
    /// are cut short only if they would take over half of the width.
    pub fn rows((width, row_height): Point, x: Axis, names: &[String]) -> Self {
        let names = Vec::from_iter(names.iter().map(|name| cut_to_width(name, width / 2.0)));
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
            plot.picture.text(
                "small end",
                (plot.top_left.0 - 8.0, plot.at((0.0, row as f64)).1),
                name,
            );
        }
        plot
    }

    fn sized((width, height): Point, names: f64, x: Axis, y: Axis) -> Self {
        let left = y
            .ticks
            .iter()
            .map(|tick| tick.1.chars().count() as f64 * 7.5 + 12.0)
            .fold(names, f64::max);
        let (top_left, bottom_right) = ((left, 28.0), (width - 20.0, height - 40.0));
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
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        (left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top))
    }

    pub fn line(&mut self, class: &str, values: &[Point]) {
        let points: Vec<_> = values.iter().map(|&values| self.at(values)).collect();
        self.picture.line(class, &points);
    }

    /// Shades between a low and a high value at each x.
    pub fn band(&mut self, class: &str, spans: &[(f64, Point)]) {
        let lows = spans.iter().map(|&(x, (low, _))| (x, low));
        self.line(
            class,
            &lows.chain(spans.iter().rev().map(|&(x, (_, high))| (x, high))).collect::<Vec<_>>(),
        );
    }

    pub fn block(&mut self, class: &str, corner: Point, opposite: Point) {
        self.picture.block(class, self.at(corner), self.at(opposite));
    }

    pub fn dot(&mut self, class: &str, values: Point) {
        self.picture.disc(class, self.at(values), 4.5);
    }

    /// A label just above a point, kept inside the plot.
    pub fn label(&mut self, class: &str, values: Point, text: &str) {
        let ((x, y), half) = (self.at(values), width(text) * 4.8);
        let x = x.min(self.picture.width - half - 2.0).max(self.top_left.0 + half + 4.0);
        self.picture.text(&format!("small tag {class}"), (x, y - 13.0), text);
    }
}
