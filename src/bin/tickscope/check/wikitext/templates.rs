//! What a page includes, and the templates whose pages are among the files to check.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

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

/// The rest of a wiki, as far as it is at hand.
pub trait Wiki {
    /// The page that `{{name}}` includes.
    fn template(&self, name: &str) -> Option<Rc<Template>>;

    /// What `{{PAGENAME}}` or its like stands for.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }
}

pub struct Templates(HashMap<String, Rc<Template>>);

impl Template {
    /// None for a redirect, or for a page that cannot be read, which is reported when it is checked.
    pub fn of(text: Traced) -> Option<Self> {
        let is_redirect = text.trim_start().to_ascii_lowercase().starts_with("#redirect");
        let nodes = parse::parse(&text, Reading::Included, &mut Vec::new()).ok()?;
        (!is_redirect).then_some(Self { text, nodes })
    }
}

impl Templates {
    pub fn among<'a>(files: impl Iterator<Item = &'a Path>) -> Self {
        let read =
            |file: &Path| Some((title_of(file)?, Template::of(page::read(file).ok()?)?.into()));
        Self(files.filter_map(read).collect())
    }
}

impl Wiki for Templates {
    fn template(&self, name: &str) -> Option<Rc<Template>> {
        self.0.get(&normalised(without_namespace(name, &[':']).unwrap_or(name))).cloned()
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

fn normalised(title: &str) -> String {
    with_capital(&spaced(title))
}

/// In a title, `_` is a space, and several are one.
pub fn spaced(title: &str) -> String {
    title.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn with_capital(title: &str) -> String {
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
