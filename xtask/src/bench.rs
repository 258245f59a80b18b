//! Speed against a yardstick run on the same machine in the same minute.

use crate::run::{Outcome, cargo, run};
use crate::tools;
use std::process::Command;

pub fn all() -> Outcome {
    crate::build()?;
    run(Command::new("node").arg("tests/bench.js").envs(tools::browsers()?))?;
    run(&mut cargo("bench --package penney --profile speed --bench exact --bench growth"))
}
