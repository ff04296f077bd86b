//! All that the command asks of the machine. The npm package runs it as wasm, where the standard
//! library has no files, streams or clock, so no other module may use those.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod node;

use std::path::Path;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use node::*;

/// What a path leads to, through symbolic links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    File {
        length: u64,
    },
    Folder,
    /// A pipe or a device.
    Other,
}

/// What becomes of a file that is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

pub fn is_file(path: &Path) -> bool {
    matches!(entry_at(path), Ok(Entry::File { .. }))
}

pub fn is_folder(path: &Path) -> bool {
    matches!(entry_at(path), Ok(Entry::Folder))
}
