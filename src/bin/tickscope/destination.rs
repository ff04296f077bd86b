//! The file that `-o` names. It is written whole, or left as it was.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::failure::Failure;
use crate::source::STANDARD_INPUT;

const IS_THERE: &str = "it is there already; --force replaces it";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

pub struct Destination {
    path: PathBuf,
    existing: Existing,
}

impl Destination {
    /// Refuses before any work is done. `input` is the command's own.
    pub fn new(path: &Path, input: &Path, existing: Existing) -> Result<Self, Failure> {
        if is_input(path, input) {
            return Err(Failure::of(path.display(), "it is the scene itself; name another file"));
        }
        if existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return Err(Failure::of(path.display(), IS_THERE));
        }
        Ok(Self { path: path.into(), existing })
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.write_atomically(bytes).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::of(self.path.display(), IS_THERE),
            ErrorKind::NotFound => Failure::of(self.path.display(), "its folder is not there"),
            kind => Failure::of(self.path.display(), format!("it cannot be written: {kind}")),
        })
    }

    fn write_atomically(&self, bytes: &[u8]) -> io::Result<()> {
        // A symbolic link stays, and its file is replaced.
        let path = self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))?;
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }

        // Made as any new file is, where the library would keep it to its owner.
        let folder = path.parent().unwrap_or(&path);
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        match self.existing {
            Existing::Keep => file.persist_noclobber(path)?,
            Existing::Replace => file.persist(path)?,
        };
        Ok(())
    }
}

/// By whatever name: through a link, or as redirected standard input.
fn is_input(path: &Path, input: &Path) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input =
        if input == Path::new(STANDARD_INPUT) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(path)
}
