//! The wasm as xz, which makes the page a fifth lighter than gzip would.

use crate::run::{Outcome, command, run};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::fs::{self, File};
use std::io::Write;

const LANES: &str = "target/trunk/lanes.bin";

pub fn wasm() -> Outcome {
    run(&mut command("node xtask/js/deal.js"))?;
    let wasm = fs::read(LANES)?;
    let mut options = XzOptions::with_preset(9);
    // The page's decoder sets aside the whole dictionary, and knows this checksum.
    options.lzma_options.dict_size = wasm.len().next_power_of_two() as u32;
    // Code has no alignment to exploit, and much to gain from the byte before.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    options.lzma_options.nice_len = 273;
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(File::create(format!("{LANES}.xz"))?, options)?;
    writer.write_all(&wasm)?;
    writer.finish()?;
    Ok(())
}
