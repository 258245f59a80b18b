//! In the packed page a panic is a bare trap. Every check stays, and `trunk serve` keeps the messages.

use std::collections::HashSet;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// The standard library's functions that do nothing but panic.
const PANICS: [&str; 11] = [
    "::panicking::panic",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::panic_already_",
    "::panic_access_error",
    "raw_vec::handle_error",
    "::handle_alloc_error",
];

pub fn silence(module: &mut Module) {
    trap_at_once(module);
    for id in Vec::from_iter(module.data.iter().map(|data| data.id())) {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_locations(&mut data.value, base as usize);
        }
    }
}

/// wasm-opt can then drop all that would only word the message.
fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or("");
        let is_panic = PANICS.iter().any(|panic| name.contains(panic));
        if let FunctionKind::Local(code) = &mut function.kind
            && is_panic
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// A location is four words: the address and length of a source file's name, a line and a column.
/// The names hold the builder's own folders, too.
fn blank_locations(data: &mut [u8], base: usize) {
    let mut names = HashSet::new();
    for place in (0..data.len().saturating_sub(15)).step_by(4) {
        let word =
            |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| data[at + byte])) as usize;
        let start = word(place).wrapping_sub(base);
        let name = start..start.saturating_add(word(place + 4));
        let is_file = |text: &[u8]| text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic);
        if data.get(name.clone()).is_some_and(is_file) && data.get(name.end) == Some(&0) {
            data[place..place + 16].fill(0);
            names.insert(name);
        }
    }
    names.into_iter().for_each(|name| data[name].fill(0));
}
