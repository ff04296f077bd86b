//! The operating system as the host.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use same_file::Handle;

use super::{Entry, Existing};

/// The command takes its arguments, its own name first, and gives its exit status.
pub fn run(command: fn(Vec<OsString>) -> u8) {
    std::process::exit(command(std::env::args_os().collect()).into());
}

/// Help, the version or a wrong argument, in colour on a terminal.
pub fn show_usage(usage: &clap::Error) {
    // There is nowhere left to report a failure to.
    let _ = usage.print();
}

pub fn standard_input() -> impl Read {
    io::stdin()
}

pub fn write_output(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

pub fn write_error(text: &str) -> io::Result<()> {
    io::stderr().write_all(text.as_bytes())
}

pub fn entry_at(path: &Path) -> io::Result<Entry> {
    Ok(match path.metadata()? {
        facts if facts.is_file() => Entry::File { length: facts.len() },
        facts if facts.is_dir() => Entry::Folder,
        _ => Entry::Other,
    })
}

/// Also by a symbolic link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// In the order of their bytes.
pub fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// Without symbolic links.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Whether a file is this other one by whatever name, or without one, redirected standard input.
pub fn is_same_file(path: &Path, other: Option<&Path>) -> bool {
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let other = other.map_or_else(|| Handle::stdin().ok(), handle);
    other.is_some() && other == handle(path)
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// Room for more than should be held in memory. Nothing is left of it afterwards.
pub fn scratch() -> io::Result<impl Read + Write + Seek> {
    tempfile::tempfile()
}

/// Writes a file whole, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    // A symbolic link stays, and its file is replaced.
    let path = real_path(path).unwrap_or_else(|_| absolute(path));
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
    match existing {
        Existing::Keep => file.persist_noclobber(path)?,
        Existing::Replace => file.persist(path)?,
    };
    Ok(())
}

/// A bar on a terminal, until it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// `unit` is what the steps count, such as "seeds".
    pub fn new(steps: u32, unit: &str) -> Self {
        let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {unit}, {{eta}} left");
        let style = ProgressStyle::with_template(&template).expect("the template is sound");
        Self(ProgressBar::new(steps.into()).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn step(&self) {
        self.0.inc(1);
    }

    pub fn set(&self, steps: u32) {
        self.0.set_position(steps.into());
    }
}
