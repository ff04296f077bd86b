//! Writes the JavaScript bindings of a wasm file.
//!
//! This stands in for `wasm-bindgen-cli`, which takes several times as long to build, and
//! `Cargo.lock` keeps it at the version of `wasm-bindgen`.

mod data;
mod imports;
mod mute;

use std::{env, error::Error, fs, path::Path};

use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: tickscope-bindgen INPUT.wasm OUTPUT_DIR [--mute] [--number-imports]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [input, folder, options @ ..] = &arguments[..] else { return Err(USAGE.into()) };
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
    if options.contains(&"--mute".into()) {
        mute::mute_panics(output.wasm_mut());
    }
    if !options.contains(&"--number-imports".into()) {
        return Ok(output.emit(folder)?);
    }
    let names = imports::number_imports(output.wasm_mut());
    output.emit(folder)?;
    let path = Path::new(folder).join("tickscope.js");
    let mut bindings = fs::read_to_string(&path)?;
    for (old, new) in names {
        bindings = bindings.replace(&format!(" {old}:"), &format!(" {new}:"));
    }
    Ok(fs::write(path, bindings)?)
}
