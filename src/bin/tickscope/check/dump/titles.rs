//! Which page a name stands for, by a wiki's own namespaces.

use std::collections::HashMap;

use crate::check::wikitext::{spaced, with_capital};

pub const MAIN: i32 = 0;
pub const TEMPLATE: i32 = 10;

/// Every wiki understands these, beside the names in its own language.
const CANONICAL: [(i32, &str); 5] =
    [(2, "User"), (4, "Project"), (8, "MediaWiki"), (TEMPLATE, "Template"), (12, "Help")];

/// Equal for all the ways to write one page's name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Title {
    pub namespace: i32,
    pub name: String,
}

pub struct Namespaces {
    /// By their names in lower case.
    keys: HashMap<String, i32>,
    case_sensitive: Vec<i32>,
}

impl Default for Namespaces {
    fn default() -> Self {
        let keys = CANONICAL.iter().map(|(key, name)| (name.to_lowercase(), *key)).collect();
        Self { keys, case_sensitive: Vec::new() }
    }
}

impl Namespaces {
    pub fn add(&mut self, key: i32, name: &str, is_case_sensitive: bool) {
        self.keys.insert(spaced(name).to_lowercase(), key);
        if is_case_sensitive && !self.case_sensitive.contains(&key) {
            self.case_sensitive.push(key);
        }
    }

    /// `usual` is the namespace of a name that states none. A leading colon states the main one.
    pub fn title(&self, written: &str, usual: i32) -> Title {
        let written = written.split('#').next().unwrap_or_default().trim();
        let (written, usual) = written.strip_prefix(':').map_or((written, usual), |it| (it, MAIN));
        let stated = written.split_once(':').and_then(|(prefix, name)| {
            Some((*self.keys.get(&spaced(prefix).to_lowercase())?, name))
        });
        let (namespace, name) = stated.unwrap_or((usual, written));
        let name = spaced(name);
        let is_as_written = self.case_sensitive.contains(&namespace);
        Title { namespace, name: if is_as_written { name } else { with_capital(&name) } }
    }
}
