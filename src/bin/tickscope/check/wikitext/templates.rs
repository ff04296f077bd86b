//! The wiki's templates, as far as their pages are among the files to check.

use std::collections::HashMap;
use std::path::Path;

use percent_encoding::percent_decode_str;

use super::parse::{self, Node, Reading};
use crate::check::page::{self, Kind};
use crate::check::traced::Traced;

const NAMESPACE: &str = "template";
/// A colon is not allowed in a file's name everywhere.
const SEPARATORS: [char; 4] = [':', '_', '.', '-'];

pub struct Template {
    pub text: Traced,
    pub nodes: Vec<Node>,
}

pub struct Templates(HashMap<String, Template>);

impl Templates {
    /// A template that cannot be read is left out. That is reported when its own page is checked.
    pub fn among<'a>(files: impl Iterator<Item = &'a Path>) -> Self {
        let read = |file: &Path| {
            let title = title_of(file)?;
            let text = page::read(file).ok()?;
            let is_redirect = text.trim_start().to_ascii_lowercase().starts_with("#redirect");
            let nodes = parse::parse(&text, Reading::Included, &mut Vec::new()).ok()?;
            (!is_redirect).then_some((title, Template { text, nodes }))
        };
        Self(files.filter_map(read).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Template> {
        self.0.get(&normalised(without_namespace(name, &[':']).unwrap_or(name)))
    }
}

/// `Template:Example.wiki`, or `Example.wiki` in a folder named `Template` or `Templates`.
fn title_of(file: &Path) -> Option<String> {
    Kind::of(file).filter(|kind| matches!(kind, Kind::Wikitext | Kind::Text))?;
    let stem = percent_decode_str(file.file_stem()?.to_str()?).decode_utf8_lossy();
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let is_in_namespace = folder.trim_end_matches('s').eq_ignore_ascii_case(NAMESPACE);
    without_namespace(&stem, &SEPARATORS).or(is_in_namespace.then_some(&stem)).map(normalised)
}

fn without_namespace<'a>(name: &'a str, separators: &[char]) -> Option<&'a str> {
    let (namespace, title) = name.split_once(separators)?;
    namespace.trim().eq_ignore_ascii_case(NAMESPACE).then_some(title)
}

/// In a title, `_` is a space and the first letter is a capital.
fn normalised(title: &str) -> String {
    let title = title.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
