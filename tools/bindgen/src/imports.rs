//! An import's name ends in a hash, which cannot be compressed, and a page downloads it twice:
//! in the wasm and in its bindings.

use walrus::Module;

/// Numbers the imports instead, and gives each one's old name and its new. The order is that of the
/// old names, so builds with the same imports still share their bindings.
pub fn number_imports(wasm: &mut Module) -> Vec<(String, String)> {
    let mut imports = Vec::from_iter(wasm.imports.iter_mut().map(|import| &mut import.name));
    imports.sort();
    let rename = |(number, name): (usize, &mut String)| {
        (std::mem::replace(name, format!("${number}")), name.clone())
    };
    imports.into_iter().enumerate().map(rename).collect()
}
