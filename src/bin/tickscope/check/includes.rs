//! Puts files in place of mdBook's `{{#include FILE}}` and MkDocs' `--8<-- "FILE"`.

use std::ops::Range;
use std::path::Path;

use super::markdown::split_margin;
use super::page::{self, Example};
use super::site::{Generator, Site};
use super::traced::{Place, Traced};

/// As in mdBook.
const DEEPEST: usize = 10;
const MOST_FILES: usize = 10_000;
const MOST_BYTES: usize = 64 << 20;

const INCLUDE: &str = "{{#include";
const SCISSORS: &str = "8<";

struct Includer<'a> {
    site: &'a Site,
    faults: &'a mut Vec<Example>,
    files: usize,
    bytes: usize,
    is_refused: bool,
}

/// Which lines of a file to take.
enum Selection<'a> {
    All,
    /// Counted from 1, with both ends.
    Lines(Vec<(usize, usize)>),
    Section(&'a str),
}

pub fn expand(text: &Traced, path: &Path, site: &Site, faults: &mut Vec<Example>) -> Traced {
    Includer { site, faults, files: 0, bytes: 0, is_refused: false }.expand(text, path, 0)
}

impl Includer<'_> {
    fn expand(&mut self, text: &Traced, path: &Path, depth: usize) -> Traced {
        let mut whole = Traced::at(text.place(0));
        let mut is_in_list = false;
        for range in text.line_ranges() {
            let (margin, rest) = split_margin(&text[range.clone()]);
            let cut = after_scissors(rest).filter(|_| self.site.generator != Generator::MdBook);
            let snippet = match cut {
                Some("") => {
                    is_in_list = !is_in_list;
                    continue;
                }
                Some(quoted) if quoted.starts_with(['"', '\'']) => quoted.trim_matches(['"', '\'']),
                _ if is_in_list => rest.trim(),
                _ => {
                    self.expand_line(text, range, path, depth, &mut whole);
                    continue;
                }
            };
            if !snippet.is_empty() && !snippet.starts_with(';') {
                self.add_snippet(snippet, margin, text.place(range.start), depth, &mut whole);
            }
        }
        whole
    }

    /// mdBook leaves an include that it cannot read as it stands.
    fn expand_line(
        &mut self,
        text: &Traced,
        Range { mut start, end }: Range<usize>,
        path: &Path,
        depth: usize,
        whole: &mut Traced,
    ) {
        while self.site.generator != Generator::MkDocs
            && let Some((before, rest)) = text[start..end].split_once(INCLUDE)
            && let Some((target, after)) = rest.split_once("}}")
        {
            let next = end - after.len();
            let (name, selection) = target.trim().split_once(':').unwrap_or((target.trim(), ""));
            let file = path.parent().unwrap_or(path).join(name);
            let selection = Selection::read(selection, |line| line);
            let included = (!before.ends_with('\\') && crate::host::is_file(&file))
                .then(|| self.read(&file, &selection, text.place(start), depth));
            match included.flatten() {
                Some(included) => {
                    whole.copy(text, start..start + before.len());
                    let length = included.strip_suffix('\n').unwrap_or(&included).len();
                    whole.copy(&included, 0..length);
                }
                None => whole.copy(text, start..next),
            }
            start = next;
        }
        whole.copy(text, start..end);
    }

    fn add_snippet(
        &mut self,
        snippet: &str,
        margin: &str,
        place: &Place,
        depth: usize,
        whole: &mut Traced,
    ) {
        let (name, selection) = snippet.split_once(':').unwrap_or((snippet, ""));
        let Some(file) = self.site.snippet(name) else {
            let cause = format!("there is no file for the snippet \"{snippet}\"");
            return self.faults.push(Example::fault(place, cause));
        };
        let selection = Selection::read(selection, |_| usize::MAX);
        let Some(included) = self.read(&file, &selection, place, depth) else { return };
        for line in included.line_ranges() {
            if section_mark(&included[line.clone()], Generator::MkDocs).is_none() {
                self.bytes += margin.len();
                if self.bytes > MOST_BYTES {
                    return self.refuse(place);
                }
                whole.push(margin, included.place(line.start));
                whole.copy(&included, line);
            }
        }
        if !whole.ends_with('\n') {
            whole.push("\n", place);
        }
    }

    fn read(
        &mut self,
        file: &Path,
        selection: &Selection,
        place: &Place,
        depth: usize,
    ) -> Option<Traced> {
        self.files += 1;
        if self.is_refused || depth >= DEEPEST || self.files > MOST_FILES || self.bytes > MOST_BYTES
        {
            self.refuse(place);
            return None;
        }
        let text = page::read(file).map_err(|cause| self.faults.push(Example::fault(place, cause)));
        let text = text.ok()?;
        self.bytes += text.len();
        Some(self.expand(&selection.take(&text), file, depth + 1))
    }

    /// Says so once, and includes nothing more.
    fn refuse(&mut self, place: &Place) {
        if !self.is_refused {
            let cause = format!(
                "what this page includes is past the limits of {DEEPEST} levels, {MOST_FILES} files and {} MiB",
                MOST_BYTES >> 20
            );
            self.faults.push(Example::fault(place, cause));
        }
        self.is_refused = true;
    }
}

impl<'a> Selection<'a> {
    /// `end_of` gives the last line of a range that names only its first.
    fn read(text: &'a str, end_of: fn(usize) -> usize) -> Self {
        let range = |range: &str| {
            let number = |text: &str, none| if text.is_empty() { Ok(none) } else { text.parse() };
            match range.split_once(':') {
                Some((first, last)) => Ok((number(first, 1)?, number(last, usize::MAX)?)),
                None => range.parse().map(|first| (first, end_of(first))),
            }
        };
        match text.split(',').map(range).collect() {
            Ok(ranges) => Self::Lines(ranges),
            Err(_) if text.is_empty() => Self::All,
            Err(_) => Self::Section(text),
        }
    }

    fn take(&self, text: &Traced) -> Traced {
        let mut taken = Traced::at(text.place(0));
        let mut is_inside = false;
        for (number, line) in (1..).zip(text.line_ranges()) {
            let is_taken = match self {
                Self::All => true,
                Self::Lines(ranges) => ranges.iter().any(|it| (it.0..=it.1).contains(&number)),
                Self::Section(wanted) => {
                    let mark = [Generator::MdBook, Generator::MkDocs]
                        .into_iter()
                        .find_map(|generator| section_mark(&text[line.clone()], generator));
                    if let Some((opens, _)) = mark.filter(|(_, name)| name == wanted) {
                        is_inside = opens;
                    }
                    is_inside && mark.is_none()
                }
            };
            if is_taken {
                taken.copy(text, line);
            }
        }
        taken
    }
}

/// What follows `--8<--`, which may have any number of dashes.
fn after_scissors(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('-')?.trim_start_matches('-').strip_prefix(SCISSORS)?;
    Some(rest.strip_prefix('-')?.trim_start_matches('-').trim())
}

/// Whether a line opens or closes a section, and its name.
fn section_mark(line: &str, generator: Generator) -> Option<(bool, &str)> {
    let (line, marks) = match generator {
        Generator::MkDocs => (line.split_once(SCISSORS)?.1, ["[start:", "[end:"]),
        _ => (line, ["ANCHOR:", "ANCHOR_END:"]),
    };
    [true, false].into_iter().zip(marks).find_map(|(opens, mark)| {
        let rest = line.split_once(mark)?.1.trim_start();
        Some((opens, rest.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_').next()?))
    })
}
