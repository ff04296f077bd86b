//! What a check has found, as lines of text or as JSON.

use std::fmt::{self, Display};
use std::path::Path;

use serde::Serialize;
use tickscope::scene::Tick;
use tickscope::text::printable;

use super::traced::Place;
use crate::failure::{Failure, output, warn};

/// One thing to say, and where its subject was written.
#[derive(Default, Serialize)]
pub struct Note {
    pub file: String,
    /// In a dump, the page that shows the example.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    /// The page that holds the line, if it is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    pub message: String,
    #[serde(flatten)]
    pub claim: Option<FailedClaim>,
}

#[derive(Serialize)]
pub struct FailedClaim {
    pub tick: Tick,
    pub expected: String,
    pub actual: String,
}

/// Of an example that could be run.
#[derive(Default)]
pub struct Findings {
    pub met: usize,
    pub failures: Vec<Note>,
    /// That the claims are not about the game's own rules.
    pub warning: Option<Note>,
}

/// A page of a dump.
pub struct Within<'a> {
    pub dump: &'a str,
    pub page: &'a str,
}

#[derive(Default, Serialize)]
pub struct Report {
    #[serde(skip)]
    is_json: bool,
    scenes: usize,
    met: usize,
    failed: usize,
    unchecked: usize,
    // As text, each is printed at once and not kept.
    failures: Vec<Note>,
    errors: Vec<Note>,
    warnings: Vec<Note>,
}

impl Note {
    pub fn at(place: &Place, message: impl Display) -> Self {
        Self { line: Some(place.line), ..Self::of_file(&place.file, message) }
    }

    pub fn of_file(file: &str, message: impl Display) -> Self {
        Self { file: file.into(), message: message.to_string(), ..Self::default() }
    }

    /// A failure starts with its input's name: this path, one below it, or words for a stream.
    pub fn of_failure(path: &Path, failure: &Failure) -> Self {
        let (path, words) = (path.display().to_string(), failure.to_string());
        let known = if words.starts_with(&path) { path.len() } else { 0 };
        match words[known..].split_once(": ") {
            Some((rest, cause)) => Self::of_file(&words[..known + rest.len()], cause),
            None => Self::of_file(&path, words),
        }
    }

    /// In a dump, a place names a page where it would name a file.
    fn within(mut self, within: Option<&Within>) -> Self {
        if let Some(Within { dump, page }) = within {
            let holder = std::mem::replace(&mut self.file, dump.to_string());
            self.template = Some(holder).filter(|holder| holder != page);
            self.page = Some(page.to_string());
        }
        self
    }
}

impl Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.file)?;
        if let Some(page) = &self.page {
            write!(out, ": [[{page}]]")?;
        }
        if let Some(template) = &self.template {
            write!(out, " through [[{template}]]")?;
        }
        for number in [self.line, self.column].into_iter().flatten() {
            write!(out, ":{number}")?;
        }
        write!(out, ": {}", self.message)
    }
}

impl Report {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, ..Self::default() }
    }

    pub fn add(&mut self, findings: Findings, within: Option<&Within>) -> Result<(), Failure> {
        self.scenes += 1;
        self.met += findings.met;
        self.failed += findings.failures.len();
        let warning = findings.warning.map(|note| note.within(within));
        let failures = findings.failures.into_iter().map(|note| note.within(within));
        if !self.is_json {
            return warning.into_iter().chain(failures).try_for_each(say_line);
        }
        self.warnings.extend(warning);
        self.failures.extend(failures);
        Ok(())
    }

    pub fn add_error(&mut self, error: Note, within: Option<&Within>) {
        self.unchecked += 1;
        let error = error.within(within);
        if self.is_json { self.errors.push(error) } else { warn(error) }
    }

    pub fn finish(self) -> Result<(), Failure> {
        let Self { scenes, met, failed, unchecked, .. } = self;
        if self.is_json {
            say(serde_json::to_string(&self).map_err(|error| Failure::of("--json", error))?)?;
        } else {
            let (scenes, met) = (counted(scenes, "scene"), counted(met, "claim"));
            say(format_args!("{scenes}: {met} met, {failed} failed"))?;
        }
        match (unchecked, scenes, failed) {
            (1.., _, _) => {
                Err(Failure::Error(format!("{} could not be checked", counted(unchecked, "input"))))
            }
            (_, 0, _) => Err(Failure::Error("no scene was found".into())),
            (_, _, 1..) => Err(Failure::ClaimsFailed),
            _ => Ok(()),
        }
    }
}

fn say_line(note: Note) -> Result<(), Failure> {
    say(printable(&note.to_string()))
}

/// A reader that has had enough must not turn a failure into a pass.
fn say(line: impl Display) -> Result<(), Failure> {
    match output(format_args!("{line}\n")) {
        Err(Failure::PipeClosed) => Ok(()),
        other => other,
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
