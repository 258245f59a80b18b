//! From source to the one file. Trunk is not needed: `index.html` lists the assets for both.

use crate::run::{Outcome, cargo, command, run};
use crate::tools::{self, TARGET};
use wasm_bindgen_cli_support::Bindgen;

pub fn build() -> Outcome {
    tools::node_packages()?;
    tools::wasm_target()?;
    run(&mut cargo(&format!("build --release --locked --target {TARGET} --target-dir target")))?;
    Bindgen::new()
        .input_path(format!("target/{TARGET}/release/penney-page.wasm"))
        .web(true)?
        .generate("target/page")?;
    run(&mut command("node xtask/js/optimise.js"))?;
    run(&mut command("node xtask/js/pack.js"))
}
