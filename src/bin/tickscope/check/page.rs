//! From a file of any kind to the examples that its reader sees.

use std::path::Path;

use super::markdown::{self, Keep};
use super::site::{self, Generator, Site};
use super::traced::{Place, Traced};
use super::wikitext::{self, Templates, Wiki};
use super::{html, includes};
use crate::gallery;
use crate::source::read_file;

pub struct Example {
    pub source: Source,
    /// The lines that its tag's attributes add.
    pub shape: Option<Traced>,
}

pub enum Source {
    /// A scene or a link.
    Text(Traced),
    Link(Traced),
    /// The address of a file that holds either.
    File(Traced),
    /// Why what should be an example cannot be checked.
    Fault(Place, String),
}

impl Example {
    pub fn fault(place: &Place, cause: impl Into<String>) -> Self {
        Source::Fault(place.clone(), cause.into()).into()
    }
}

impl From<Source> for Example {
    fn from(source: Source) -> Self {
        Self { source, shape: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Scene,
    Markdown,
    Mdx,
    Wikitext,
    Html,
    /// Any of those.
    Text,
}

impl Kind {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "scene" => Self::Scene,
            "md" | "markdown" => Self::Markdown,
            "mdx" => Self::Mdx,
            "wiki" | "wikitext" | "mediawiki" | "mw" => Self::Wikitext,
            "html" | "htm" => Self::Html,
            "txt" => Self::Text,
            _ => return None,
        })
    }
}

/// A file that a page names.
pub fn read(path: &Path) -> Result<Traced, String> {
    let (_, text) = read_file(path).map_err(|failure| failure.to_string())?;
    Ok(Traced::of_file(&site::shown(path), &text))
}

/// None of them is a [`Source::File`]: those have been read.
pub fn examples(path: &Path, text: Traced, templates: &Templates) -> Vec<Example> {
    let kind = Kind::of(path);
    let is_bare = matches!(kind, None | Some(Kind::Text)) && opens_as_scene(&text);
    let is_link = gallery::is_any_link(&text) && (kind.is_none() || !text.trim().contains(' '));
    if kind == Some(Kind::Scene) || is_bare || is_link {
        return vec![Source::Text(text).into()];
    }
    let site = Site::of(path);
    let mut faults = Vec::new();
    let mut found = match kind {
        Some(Kind::Html) => html::examples(&text),
        Some(Kind::Wikitext) => in_wikitext(&text, templates),
        Some(Kind::Markdown) => {
            let whole = includes::expand(&text, path, &site, &mut faults);
            html::examples(&markdown::to_html(&whole, site.generator, Keep::All))
        }
        Some(Kind::Mdx) => {
            let plain = markdown::with_fences_unindented(&text);
            html::examples(&markdown::to_html(&plain, Generator::Unknown, Keep::All))
        }
        _ => {
            let mut both = markdown::to_html(&text, Generator::Unknown, Keep::Fences);
            both.append(&wikitext::to_html(&text, templates, &mut faults));
            html::examples(&both)
        }
    };
    found.append(&mut faults);

    if found.is_empty() && kind.is_none() {
        return vec![Source::Text(text).into()];
    }
    let fetch = |source| match source {
        Source::File(address) => (site.file_at(&address, kind == Some(Kind::Markdown)))
            .and_then(|file| read(&file))
            .map_or_else(|cause| Source::Fault(address.place(0).clone(), cause), Source::Text),
        other => other,
    };
    found
        .into_iter()
        .map(|Example { source, shape }| Example { source: fetch(source), shape })
        .collect()
}

pub fn in_wikitext(text: &Traced, wiki: &dyn Wiki) -> Vec<Example> {
    let mut faults = Vec::new();
    let mut found = html::examples(&wikitext::to_html(text, wiki, &mut faults));
    found.append(&mut faults);
    found
}

/// Whether text that nothing marks as an example is meant as one: a line names one of the games.
pub fn is_scene(text: &str) -> bool {
    statements(text).any(|line| is_game_line(line) && tickscope::games::parse(line).is_ok())
}

fn opens_as_scene(text: &str) -> bool {
    statements(text).next().is_some_and(is_game_line)
}

fn statements(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
    lines.filter(|line| !line.is_empty())
}

fn is_game_line(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().take(3).collect();
    matches!(words[..], [word, _] if word.eq_ignore_ascii_case("game"))
}
