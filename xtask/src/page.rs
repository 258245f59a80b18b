//! From source to the one file. Trunk is not needed: `index.html` lists the assets for both.

use crate::panics;
use crate::run::{Outcome, cargo, command, run};
use crate::tools::{self, TARGET};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::fs::{self, File};
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

const FOLDER: &str = "target/page";

pub fn build() -> Outcome {
    tools::node_packages()?;
    tools::wasm_target()?;
    run(&mut cargo(&format!(
        "build --release --locked --bin penney-page --target {TARGET} --target-dir target"
    )))?;
    let mut bound = Bindgen::new()
        .input_path(format!("target/{TARGET}/release/penney-page.wasm"))
        .web(true)?
        .remove_producers_section(true)
        .generate_output()?;
    panics::silence(bound.wasm_mut());
    bound.emit(FOLDER)?;
    run(&mut command("node xtask/js/shrink.js"))?;
    compress(&format!("{FOLDER}/lanes.bin"))?;
    run(&mut command("node xtask/js/pack.js"))
}

/// As LZMA, which makes the page a fifth lighter than gzip would. `lzma.js` expects these options.
fn compress(file: &str) -> Outcome {
    let lanes = fs::read(file)?;
    let mut options = LzmaOptions::with_preset(9);
    options.dict_size = lanes.len().next_power_of_two() as u32;
    // Code has no alignment to exploit, and much to gain from the byte before.
    (options.pb, options.lc) = (0, 4);
    options.nice_len = 273;
    let mut writer =
        LzmaWriter::new_no_header(File::create(format!("{file}.lzma"))?, &options, false)?;
    writer.write_all(&lanes)?;
    writer.finish()?;
    Ok(())
}
