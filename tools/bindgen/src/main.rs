//! Writes the JavaScript bindings of a wasm file: `tickscope-bindgen INPUT.wasm OUTPUT_DIR [--mute]`.
//!
//! This stands in for `wasm-bindgen-cli`, which takes several times as long to build, and
//! `Cargo.lock` keeps it at the version of `wasm-bindgen`.

mod data;
mod mute;

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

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
        mute::mute_panics(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}
