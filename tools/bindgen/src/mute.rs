//! Takes from a wasm all that only serves to word a panic. A panic still traps.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the names of the functions that only ever panic, or word a panic's values.
const PANICS: [&str; 10] = [
    "]::panicking::panic",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::handle_alloc_error",
    "<char>::escape_debug_ext",
    "::fmt::builders::",
];

pub fn mute_panics(wasm: &mut Module) {
    for function in wasm.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(code) = &mut function.kind
            && (PANICS.iter().any(|part| name.contains(part)) || is_debugging(name))
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = wasm.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = wasm.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind {
            blank_locations(&mut segment.value, start as usize);
        }
    }
}

/// Only a panic shows a value with `Debug`. A reference's may be one function with its `Display`.
fn is_debugging(name: &str) -> bool {
    name.contains("::fmt::Debug>::fmt") && !name.starts_with("<&")
}

/// A `panic::Location` is four words: the address and length of a file's name, a line and a column.
fn blank_locations(data: &mut [u8], start: usize) {
    const WORD: usize = size_of::<u32>();
    let words: Vec<usize> =
        data.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
    let mut dead = Vec::new();
    for (place, location) in words.windows(4).enumerate() {
        let Some(first) = location[0].checked_sub(start) else { continue };
        let name = first..first + location[1];
        let with_terminator = data.get(name.start..=name.end).unwrap_or_default();
        if with_terminator.ends_with(b".rs\0")
            && with_terminator[..name.len()].iter().all(u8::is_ascii_graphic)
        {
            dead.extend([name, place * WORD..(place + location.len()) * WORD]);
        }
    }
    for bytes in dead {
        data[bytes].fill(0);
    }
}
