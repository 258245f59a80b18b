//! Every exact answer about one game, and a simulation to check them.

mod answers;
mod bias;
mod closing_in;
mod formulas;
mod length;
mod simulation;

pub use answers::{ExactAnswers, Verdict};
pub use bias::OddsAgainstP;
pub use closing_in::ClosingIn;
pub use length::WhenItEnds;
pub use simulation::Simulator;
