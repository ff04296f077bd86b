//! The files that a path stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::dump;
use super::page::Kind;
use crate::failure::{Failure, unreadable};
use crate::host::{self, Entry};

/// The path itself, or the pages below it if it is a folder.
pub fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !host::is_folder(path) {
        return vec![Ok(path.into())];
    }
    let mut walk = Walk::default();
    walk.enter(path);
    walk.files
}

#[derive(Default)]
struct Walk {
    files: Vec<Result<PathBuf, Failure>>,
    /// Several links may lead to one folder.
    entered: HashSet<PathBuf>,
}

impl Walk {
    fn enter(&mut self, folder: &Path) {
        if host::real_path(folder).is_ok_and(|real| !self.entered.insert(real)) {
            return;
        }
        match host::names_in(folder) {
            Ok(names) => names.iter().for_each(|name| self.visit(folder.join(name))),
            Err(error) => self.files.push(Err(Failure::of(folder.display(), unreadable(&error)))),
        }
    }

    fn visit(&mut self, path: PathBuf) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name == "node_modules" || is_our_own(&path) {
            return;
        }
        match host::entry_at(&path) {
            Ok(Entry::Folder) => self.enter(&path),
            _ if Kind::of(&path).is_none() && !dump::may_be_named(&path) => {}
            Ok(Entry::File { .. }) => self.files.push(Ok(path)),
            Ok(Entry::Other) => {}
            Err(error) => self.files.push(Err(Failure::of(path.display(), unreadable(&error)))),
        }
    }
}

/// The recipes copy Tickscope's site in among a book's pages, with its own examples.
fn is_our_own(folder: &Path) -> bool {
    ["articles", "manual", "scenes"].iter().any(|name| folder.ends_with(name))
        && ["embed/tickscope-embed.js", "from-disk.js", "licences.txt"]
            .iter()
            .all(|name| host::is_file(&folder.with_file_name(name)))
}
