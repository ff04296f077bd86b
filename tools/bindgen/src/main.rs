//! Writes the JavaScript bindings of a wasm file: `tickscope-bindgen INPUT.wasm OUTPUT_DIR [--mute]`.
//!
//! This stands in for `wasm-bindgen-cli`, which takes several times as long to build, and
//! `Cargo.lock` keeps it at the version of `wasm-bindgen`.

use std::{env, error::Error};

use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of the standard library's functions that only ever panic.
const PANICS: [&str; 8] = [
    "]::panicking::panic",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::handle_alloc_error",
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (Some(input), Some(folder)) = (arguments.next(), arguments.next()) else {
        return Err("usage: tickscope-bindgen INPUT.wasm OUTPUT_DIR [--mute]".into());
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        // Each user of the bindings finds the wasm in its own way.
        .omit_default_module_path(true)
        // Lets a page replace its instance after a trap.
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate_output()?;
    if arguments.any(|argument| argument == "--mute") {
        mute_panics(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}

/// A panic then traps at once, as it would in the end, and wasm-opt drops all that worded it.
fn mute_panics(wasm: &mut Module) {
    for function in wasm.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let FunctionKind::Local(code) = &mut function.kind
            && PANICS.iter().any(|part| name.contains(part))
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
