//! Writes the JavaScript bindings of a wasm file: `tickscope-bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! This stands in for `wasm-bindgen-cli`, which takes several times as long to build, and
//! `Cargo.lock` keeps it at the version of `wasm-bindgen`.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let (Some(input), Some(output)) = (arguments.next(), arguments.next()) else {
        return Err("usage: tickscope-bindgen INPUT.wasm OUTPUT_DIR".into());
    };
    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        // Each user of the bindings finds the wasm in its own way.
        .omit_default_module_path(true)
        // Lets a page replace its instance after a trap.
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate(output)?;
    Ok(())
}
