//! The range, ticks and title of one side of a plot.

use crate::words::{decimal, grouped, percentage, raised, rounded};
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
    fn with_round_ticks(
        from: f64,
        to: f64,
        finest: f64,
        title: &str,
        label: impl Fn(&Fraction) -> String,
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
        Self::with_round_ticks(from, to, 1.0, title, rounded)
    }

    /// From 0, with so few ticks that their long labels stay apart.
    pub fn long_counts(to: f64, title: &str) -> Self {
        Self::with_round_ticks(0.0, to, to / 3.9, title, long_count)
    }

    pub fn amounts(from: f64, to: f64, title: &str) -> Self {
        Self::with_round_ticks(from, to, 0.0, title, rounded)
    }

    /// With so few ticks that the whole range has only 0, 50% and 100%.
    pub fn chances(from: f64, to: f64, title: &str) -> Self {
        Self::with_round_ticks(from, to, (to - from) / 4.5, title, |tick| percentage(tick, 6))
    }

    /// From 1 to `most`, where a value's place is its logarithm.
    pub fn powers(most: f64, title: &str) -> Self {
        let to = most.log10().max(1.0);
        let label = |power: i32| match power {
            ..4 => grouped(10u64.pow(power as u32)),
            _ => format!("10{}", raised(power.into())),
        };
        let powers = (0..=(to + 1e-9) as i32).step_by(if to > 7.0 { 2 } else { 1 });
        Self {
            from: 0.0,
            to,
            ticks: powers.map(|power| (power.into(), label(power))).collect(),
            title: title.into(),
        }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        ((value - self.from) / (self.to - self.from)).clamp(0.0, 1.0)
    }
}

/// In scientific notation, if it has over six digits.
fn long_count(count: &Fraction) -> String {
    let power = count.numer().to_string().len() - 1;
    if power < 6 {
        return rounded(count);
    }
    let leading = ratio(count.numer().clone(), BigInt::from(10).pow(power as u32));
    format!("{} × 10{}", decimal(&leading, 2), raised(power as i64))
}
