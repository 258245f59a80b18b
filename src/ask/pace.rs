//! Telling how long a job will take from how it has begun.

/// Milliseconds of work from which the rest is judged.
const TRIAL: f64 = 600.0;
/// An estimate from less work than this can be out several times over.
const FAIR_TRIAL: f64 = 3000.0;
/// So until then, a job is held only if it seems to need more seconds than this.
const FAR_TOO_LONG: f64 = 90.0;
/// A job that needs more seconds than this waits for the reader's consent.
const LONGEST_UNASKED: f64 = 10.0;

/// A job may count from 0 again for each of its stages, and is judged by the current one.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    first_done: f32,
    done: f32,
    milliseconds: f64,
    /// In all its stages.
    total_milliseconds: f64,
}

impl Pace {
    /// After so many more milliseconds of its own work, which leave it this far on.
    pub fn after(self, milliseconds: f64, done: f32) -> Self {
        let stage =
            if done < self.done { Self { first_done: done, ..Self::default() } } else { self };
        Self {
            done,
            milliseconds: stage.milliseconds + milliseconds,
            total_milliseconds: self.total_milliseconds + milliseconds,
            ..stage
        }
    }

    pub fn seconds_left(self) -> Option<f64> {
        let gained = f64::from(self.done - self.first_done);
        (self.milliseconds >= TRIAL && gained > 0.0)
            .then(|| self.milliseconds / 1000.0 * f64::from(1.0 - self.done) / gained)
    }

    /// A job whose estimate stays low, or is missing, is judged by the time that it has taken.
    pub fn is_too_long(self) -> bool {
        let most = if self.milliseconds < FAIR_TRIAL { FAR_TOO_LONG } else { LONGEST_UNASKED };
        let spent = self.total_milliseconds / 1000.0;
        self.seconds_left().is_some_and(|left| left > most) || spent > 2.0 * LONGEST_UNASKED
    }
}
