//! From source to the site and the one file. Trunk is not needed, but reads the same `index.html`.

use crate::run::{Outcome, cargo, command, run};
use crate::tools::{self, TARGET};
use wasm_bindgen_cli_support::Bindgen;

/// What is published, in `dist/`.
pub fn build() -> Outcome {
    compile("release")?;
    run(&mut command("node xtask/js/pack.js --from target/page/release --to dist --optimise"))
}

/// The same without the slow optimisations, for `serve`.
pub fn draft() -> Outcome {
    compile("quick")?;
    run(&mut command("node xtask/js/pack.js --from target/page/quick --to target/draft"))
}

/// Writes the wasm, and the script that binds it.
fn compile(profile: &str) -> Outcome {
    tools::node_packages()?;
    tools::wasm_target()?;
    run(&mut cargo(&format!(
        "build --profile {profile} --locked --target {TARGET} --target-dir target"
    )))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(format!("target/{TARGET}/{profile}/penney-page.wasm")).web(true)?;
    Ok(bindgen.omit_default_module_path(true).generate(format!("target/page/{profile}"))?)
}
