//! From source to the one file. Trunk is not needed: `index.html` lists the assets for both.

use crate::packing::pack;
use crate::panics;
use crate::run::{Outcome, cargo, command, run};
use crate::tools::{self, TARGET};
use std::fs;
use wasm_bindgen_cli_support::Bindgen;

const FOLDER: &str = "target/page";

pub fn build() -> Outcome {
    tools::node_packages()?;
    tools::wasm_target()?;
    compile("unpacker")?;
    compile("penney-page")?;
    run(&mut command("node xtask/js/optimise.js"))?;
    let wasm = fs::read(format!("{FOLDER}/penney-page.wasm"))?;
    fs::write(format!("{FOLDER}/packed.bin"), pack(&wasm)?)?;
    run(&mut command("node xtask/js/pack.js"))
}

/// Writes a package's wasm, and the script that binds it.
fn compile(package: &str) -> Outcome {
    run(&mut cargo(&format!(
        "build --release --locked --package {package} --target {TARGET} --target-dir target"
    )))?;
    let mut bound = Bindgen::new()
        .input_path(format!("target/{TARGET}/release/{package}.wasm"))
        .web(true)?
        .remove_producers_section(true)
        .generate_output()?;
    panics::silence(bound.wasm_mut());
    Ok(bound.emit(FOLDER)?)
}
