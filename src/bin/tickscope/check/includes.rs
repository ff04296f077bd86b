//! Puts files in place of mdBook's `{{#include FILE}}`, MkDocs' `--8<-- "FILE"`, and VitePress's
//! `<!--@include: FILE-->` and `<<< FILE{tickscope}`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::markdown::{LANGUAGE, fence_after, split_margin};
use super::page::{self, Example};
use super::site::{Generator, Site};
use super::traced::{Place, Traced};

/// As in mdBook.
const DEEPEST: usize = 10;
const MOST_FILES: usize = 10_000;
const MOST_BYTES: usize = 64 << 20;

/// What stands around an include within a line.
const INCLUDES: [(Generator, &str, &str); 3] = [
    (Generator::MdBook, "{{#include", "}}"),
    (Generator::VitePress, "<!--@include:", "-->"),
    (Generator::VitePress, "<!-- @include:", "-->"),
];
const IMPORT: &str = "<<<";
/// Longer than any that an imported scene is likely to hold.
const IMPORT_FENCE: &str = "~~~~~~~~~~";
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
        let mut fence = None;
        let generator = self.site.generator;
        for range in text.line_ranges() {
            let (margin, rest) = split_margin(&text[range.clone()]);
            fence = fence_after(rest, fence);
            let may_import = fence.is_none() && generator.may_be(Generator::VitePress);
            if let Some(target) = imported_scene(rest).filter(|_| may_import) {
                self.add_import(target, margin, text.place(range.start), path, depth, &mut whole);
                continue;
            }
            let cut = after_scissors(rest).filter(|_| generator.may_be(Generator::MkDocs));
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

    /// An include that cannot be read is left as it stands.
    fn expand_line(
        &mut self,
        text: &Traced,
        Range { mut start, end }: Range<usize>,
        path: &Path,
        depth: usize,
        whole: &mut Traced,
    ) {
        let dialect = INCLUDES.into_iter().find(|(generator, opening, _)| {
            self.site.generator.may_be(*generator) && text[start..end].contains(opening)
        });
        while let Some((generator, opening, closing)) = dialect
            && let Some((before, rest)) = text[start..end].split_once(opening)
            && let Some((target, after)) = rest.split_once(closing)
        {
            let next = end - after.len();
            let (file, selection) = self.locate(target.trim(), generator, path);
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

    /// The file that a target on the page at `path` names, and which of its lines.
    fn locate<'t>(
        &self,
        target: &'t str,
        generator: Generator,
        path: &Path,
    ) -> (PathBuf, Selection<'t>) {
        let beside = |name| path.parent().unwrap_or(path).join(name);
        if generator == Generator::MdBook {
            let (name, selection) = target.split_once(':').unwrap_or((target, ""));
            return (beside(name), Selection::read(selection, |line| line));
        }
        let (target, lines) = target.split_once('{').unwrap_or((target, ""));
        let (name, region) = target.split_once('#').unwrap_or((target, ""));
        let selection = match lines.trim_end_matches('}').split_once(',') {
            Some((first, last)) => Selection::Lines(vec![(
                first.parse().unwrap_or(1),
                last.parse().unwrap_or(usize::MAX),
            )]),
            None if region.is_empty() => Selection::All,
            None => Selection::Section(region),
        };
        let from_root = name.strip_prefix("@/").and_then(|name| self.site.snippet(name));
        (from_root.unwrap_or_else(|| beside(name)), selection)
    }

    fn add_import(
        &mut self,
        target: &str,
        margin: &str,
        place: &Place,
        path: &Path,
        depth: usize,
        whole: &mut Traced,
    ) {
        let (file, selection) = self.locate(target, Generator::VitePress, path);
        if !crate::host::is_file(&file) {
            let cause = format!("there is no file for the import \"{target}\"");
            return self.faults.push(Example::fault(place, cause));
        }
        let Some(scene) = self.read(&file, &selection, place, depth) else { return };
        whole.push(&format!("{margin}{IMPORT_FENCE}{LANGUAGE}\n"), place);
        self.add_lines(&scene, margin, place, whole);
        whole.push(&format!("{margin}{IMPORT_FENCE}\n"), place);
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
        self.add_lines(&included, margin, place, whole);
    }

    fn add_lines(&mut self, included: &Traced, margin: &str, place: &Place, whole: &mut Traced) {
        for line in included.line_ranges() {
            if section_mark(&included[line.clone()], Generator::MkDocs).is_none() {
                self.bytes += margin.len();
                if self.bytes > MOST_BYTES {
                    return self.refuse(place);
                }
                whole.push(margin, included.place(line.start));
                whole.copy(included, line);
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
                    let mark = [Generator::MdBook, Generator::MkDocs, Generator::VitePress]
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

/// The `FILE#region` of `<<< FILE#region{1,2 LANGUAGE} [Title]`, if that is ours. Without a
/// language, the file's ending is one.
fn imported_scene(line: &str) -> Option<&str> {
    let import = line.strip_prefix(IMPORT)?.split(" [").next()?;
    let (target, options) = import.split_once('{').unwrap_or((import, ""));
    let ending = target.trim().split('#').next()?.rsplit('.').next();
    let stated = options.split([' ', '}']).find(|word| word.starts_with(char::is_alphabetic));
    (stated.or(ending) == Some(LANGUAGE)).then_some(target.trim())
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
        Generator::VitePress => {
            let comment = line.trim_start().strip_prefix(['#', '/', '<'])?;
            let (mark, name) =
                comment.trim_start_matches(['#', '/', '!', '-', ' ']).split_once(' ')?;
            let is_mark = matches!(mark, "region" | "endregion");
            return is_mark.then_some((mark == "region", name.split_whitespace().next()?));
        }
        _ => (line, ["ANCHOR:", "ANCHOR_END:"]),
    };
    [true, false].into_iter().zip(marks).find_map(|(opens, mark)| {
        let rest = line.split_once(mark)?.1.trim_start();
        Some((opens, rest.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_').next()?))
    })
}
