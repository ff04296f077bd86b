//! The file that `-o` names. It is written whole, or left as it was.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::failure::{Failure, unwritable};
use crate::host::{self, Existing};
use crate::source::STANDARD_INPUT;

const IS_THERE: &str = "it is there already; --force replaces it";

pub struct Destination {
    path: PathBuf,
    existing: Existing,
}

impl Destination {
    /// Refuses before any work is done. `input` is the command's own.
    pub fn new(path: &Path, input: &Path, existing: Existing) -> Result<Self, Failure> {
        if host::is_same_file(path, (input != Path::new(STANDARD_INPUT)).then_some(input)) {
            return Err(Failure::of(path.display(), "it is the scene itself; name another file"));
        }
        if existing == Existing::Keep && host::is_taken(path) {
            return Err(Failure::of(path.display(), IS_THERE));
        }
        Ok(Self { path: path.into(), existing })
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        host::write_whole(&self.path, bytes, self.existing).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::of(self.path.display(), IS_THERE),
            _ => Failure::of(self.path.display(), unwritable(&error)),
        })
    }
}
