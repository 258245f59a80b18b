//! What a simulation measures, and how it compares with the exact answer.

use crate::words::{self, say};
use num_traits::Signed;
use penney::page::{Experiment, Stage, approximate, from_float, square_root};
use penney::{Fraction, ratio};

/// An experiment, and the exact answer that its mean should close on.
#[derive(Clone, PartialEq)]
pub struct Trial {
    pub experiment: Experiment,
    pub label: String,
    /// To twelve places, which is more than any simulation can tell.
    pub exact: Fraction,
    /// The standard deviation of one game's measure. `None` for a chance, where `exact` gives it.
    pub deviation: Option<f64>,
    /// The player whose wins are followed, where nothing else is measured.
    pub wins_of: Option<usize>,
}

impl Trial {
    pub fn of_chance(experiment: Experiment, chance: &Fraction, label: String) -> Self {
        Self {
            experiment,
            label,
            exact: from_float(approximate(chance)),
            deviation: None,
            wins_of: None,
        }
    }

    pub fn of_mean(
        experiment: Experiment,
        mean: &Fraction,
        variance: &Fraction,
        label: String,
    ) -> Self {
        Self {
            deviation: Some(approximate(&square_root(variance))),
            ..Self::of_chance(experiment, mean, label)
        }
    }

    /// The sum of the measure and the number of games, as `ClosingIn` takes them.
    pub fn tally(&self, Stage { counts, measured }: &Stage) -> (u64, u64) {
        (self.wins_of.map_or(*measured, |player| counts[player]), counts.iter().sum())
    }

    /// How near 95% of runs of so many games come, and the decimal places that show it.
    fn precision(&self, games: u64) -> (f64, usize) {
        let exact = approximate(&self.exact);
        let deviation = self.deviation.unwrap_or_else(|| (exact * (1.0 - exact)).sqrt());
        let reach = 1.96 * deviation / (games as f64).sqrt();
        let places =
            if reach > 0.0 { (1.0 - reach.log10()).ceil().clamp(0.0, 12.0) as usize } else { 0 };
        (reach, places)
    }

    /// How near the simulation came. The gap is rounded up, so that "within" is true.
    pub fn finding(&self, stage: &Stage) -> String {
        let (sum, games) = self.tally(stage);
        let (_, places) = self.precision(games);
        let scale = ratio(10u64.pow(places as u32), 1);
        let gap = ((ratio(sum, games) - &self.exact).abs() * &scale).ceil() / scale;
        say!(simulation_finding, gap = words::fixed_places(&gap, places))
    }

    /// The simulated mean and the exact one, to a place or two beyond where they should differ.
    pub fn comparison(&self, stage: &Stage) -> String {
        let (sum, games) = self.tally(stage);
        let (reach, places) = self.precision(games);
        let [simulated, exact, reach] = [&ratio(sum, games), &self.exact, &from_float(reach)]
            .map(|value| words::fixed_places(value, places));
        say!(simulation_comparison, label = self.label, simulated, exact, reach)
    }
}
