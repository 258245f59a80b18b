//! The small wasm that unpacks the page's large one. `xtask/src/packing.rs` does the packing.

pub mod brotli;
pub mod lanes;

#[cfg(target_family = "wasm")]
use lol_alloc::{LeakingAllocator, LockedAllocator};

/// It runs once, and never needs to free anything.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: LockedAllocator<LeakingAllocator> = LockedAllocator::new(LeakingAllocator::new());

/// The wasm, from its length in four bytes and then its lanes in Brotli.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let (length, streams) = packed.split_first_chunk().expect("the build packed it");
    let mut bits = brotli::Bits::new(streams);
    let mut lanes = [&[][..]; lanes::LANES];
    lanes.fill_with(|| brotli::decode(&mut bits).leak());
    lanes::gather(lanes, u32::from_le_bytes(*length) as usize)
}
