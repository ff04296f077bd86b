//! The files that a path stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::page::Kind;
use crate::failure::Failure;

/// The path itself, or the pages below it if it is a folder.
pub fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    // Several links may lead to one folder.
    let mut entered = HashSet::new();
    let is_visited = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_skipped = entry.depth() > 0
            && (name.starts_with('.') || name == "node_modules" || is_our_own(entry.path()));
        let mut is_new = || entry.path().canonicalize().map_or(true, |real| entered.insert(real));
        !is_skipped && (!entry.file_type().is_dir() || is_new())
    };
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let is_page = |path: &Path| Kind::of(path).is_some();
    let files = entries.filter_entry(is_visited).filter_map(|entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_page(entry.path())).then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let path = error.path().unwrap_or(path);
            let is_missed = error.loop_ancestor().is_none() && (path.is_dir() || is_page(path));
            let cause = error.io_error().filter(|_| is_missed)?;
            Some(Err(Failure::of(path.display(), cause)))
        }
    });
    files.collect()
}

/// The recipes copy Tickscope's site in among a book's pages, with its own examples.
fn is_our_own(folder: &Path) -> bool {
    ["articles", "manual", "scenes"].iter().any(|name| folder.ends_with(name))
        && ["embed/tickscope-embed.js", "from-disk.js", "licences.txt"]
            .iter()
            .all(|name| folder.with_file_name(name).is_file())
}
