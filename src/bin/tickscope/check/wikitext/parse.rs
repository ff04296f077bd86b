//! Wikitext's templates, parameters, comments and tags, matched as MediaWiki's preprocessor does.

use std::collections::HashSet;
use std::ops::Range;

use crate::check::html::endless_comment;
use crate::check::page::Example;
use crate::check::traced::Traced;

/// As in MediaWiki.
pub const DEEPEST: usize = 100;

/// The tags whose content is no wikitext: ours, MediaWiki's, and those of the usual extensions.
pub const RAW_TAGS: [&str; 14] = [
    "tickscope",
    "pre",
    "nowiki",
    "syntaxhighlight",
    "source",
    "math",
    "chem",
    "ce",
    "score",
    "graph",
    "hiero",
    "timeline",
    "templatedata",
    "inputbox",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    AsPage,
    Included,
}

pub enum Node {
    Text(Range<usize>),
    /// The `|` and `=` that may divide a call, by their offsets.
    Bar(usize),
    Equals(usize),
    Tag {
        name: &'static str,
        opening: Range<usize>,
        content: Range<usize>,
    },
    Template(Braces),
    Parameter(Braces),
}

pub struct Braces {
    pub start: usize,
    pub nodes: Vec<Node>,
    depth: usize,
}

/// A run of `{` or `[` that waits for its end.
struct Opening {
    mark: u8,
    /// Of the text node that holds what is left of the run.
    index: usize,
    run: Range<usize>,
}

struct Parser<'a> {
    page: &'a Traced,
    /// For matching names in either case.
    lower: String,
    reading: Reading,
    at: usize,
    nodes: Vec<Node>,
    openings: Vec<Opening>,
    /// What the rest of the page has been searched for in vain. Searching again would be quadratic.
    missing: HashSet<&'static str>,
    faults: &'a mut Vec<Example>,
}

pub fn parse(
    page: &Traced,
    reading: Reading,
    faults: &mut Vec<Example>,
) -> Result<Vec<Node>, Example> {
    let lower = page.to_ascii_lowercase();
    let (nodes, openings, missing) = Default::default();
    let mut parser = Parser { page, lower, reading, at: 0, nodes, openings, missing, faults };
    parser.skip_to_only_include();
    while let Some(&mark) = page.as_bytes().get(parser.at) {
        parser.step(mark)?;
    }
    for Opening { mark, run, .. } in &parser.openings {
        let call: String = parser.lower[run.end..].chars().take(32).filter(|&c| c != ' ').collect();
        if *mark == b'{' && call.starts_with("#tag:tickscope") {
            let cause = "this {{#tag:tickscope is never closed";
            parser.faults.push(Example::fault(page.place(run.start), cause));
        }
    }
    Ok(parser.nodes)
}

impl Parser<'_> {
    fn step(&mut self, mark: u8) -> Result<(), Example> {
        let open = self.openings.last().map(|opening| opening.mark);
        let rest = &self.lower[self.at..];
        match (mark, open) {
            (b'<', _) if rest.starts_with("<!--") => self.comment(),
            (b'<', _) => self.tag(),
            (b'{' | b'[', _) => self.open(mark),
            (b'}', Some(b'{')) if rest.starts_with("}}") => self.close_braces()?,
            (b']', Some(b'[')) if rest.starts_with("]]") => {
                self.shorten_opening(2);
                self.text(2);
            }
            (b'|', Some(b'{')) => self.add(Node::Bar(self.at), 1),
            (b'=', Some(b'{')) => self.add(Node::Equals(self.at), 1),
            _ => {
                let plain = rest.bytes().skip(1).take_while(|byte| !b"<{[}]|=".contains(byte));
                self.text(1 + plain.count());
            }
        }
        Ok(())
    }

    fn add(&mut self, node: Node, length: usize) {
        self.nodes.push(node);
        self.at += length;
    }

    fn text(&mut self, length: usize) {
        self.add(Node::Text(self.at..self.at + length), length);
    }

    fn open(&mut self, mark: u8) {
        let length = self.lower[self.at..].bytes().take_while(|&byte| byte == mark).count();
        if length >= 2 {
            let run = self.at..self.at + length;
            self.openings.push(Opening { mark, index: self.nodes.len(), run });
        }
        self.text(length);
    }

    /// Uses up the innermost marks of the last opening, and gives it as it is left.
    fn shorten_opening(&mut self, marks: usize) -> (usize, Range<usize>) {
        let Some(Opening { index, run, .. }) = self.openings.last_mut() else { return (0, 0..0) };
        run.end -= marks;
        let left = (*index, run.clone());
        if run.len() < 2 {
            self.openings.pop();
        }
        left
    }

    fn close_braces(&mut self) -> Result<(), Example> {
        let has_three = self.openings.last().is_some_and(|opening| opening.run.len() >= 3);
        let is_parameter = has_three && self.lower[self.at..].starts_with("}}}");
        let marks = if is_parameter { 3 } else { 2 };
        let (index, left) = self.shorten_opening(marks);
        let (start, nodes) = (left.end, self.nodes.split_off(index + 1));
        self.nodes[index] = Node::Text(left);

        let depth_of = |node: &Node| match node {
            Node::Template(braces) | Node::Parameter(braces) => braces.depth,
            _ => 0,
        };
        let depth = 1 + nodes.iter().map(depth_of).max().unwrap_or(0);
        if depth > DEEPEST {
            let cause = format!("templates are nested more than {DEEPEST} deep");
            return Err(Example::fault(self.page.place(start), cause));
        }
        let braces = Braces { start, nodes, depth };
        self.add(
            if is_parameter { Node::Parameter(braces) } else { Node::Template(braces) },
            marks,
        );
        Ok(())
    }

    /// One that has a line to itself takes the line with it.
    fn comment(&mut self) {
        let start = self.at;
        let Some(length) = self.lower[start + "<!--".len()..].find("-->") else {
            self.at = self.page.len();
            return self.faults.extend(endless_comment(self.page, start..self.at));
        };
        self.at += "<!---->".len() + length;
        let before = self.lower[..start].trim_end_matches([' ', '\t']);
        let after = self.lower[self.at..].trim_start_matches([' ', '\t']);
        if before.ends_with('\n') && after.starts_with('\n') {
            if let Some(Node::Text(text)) = self.nodes.last_mut() {
                text.end = before.len().clamp(text.start, text.end);
            }
            self.at = self.page.len() - after.len() + 1;
        }
    }

    fn tag(&mut self) {
        let (hidden, shown) = match self.reading {
            Reading::AsPage => ("includeonly", ["noinclude", "/noinclude", "onlyinclude"]),
            Reading::Included => ("noinclude", ["includeonly", "/includeonly", "onlyinclude"]),
        };
        let rest = &self.lower[self.at + 1..];
        let is_named = |name: &&str| {
            let after = rest.strip_prefix(name);
            after.is_some_and(|it| it.starts_with([' ', '\t', '\n', '>']) || it.starts_with("/>"))
        };
        let mut names = RAW_TAGS.into_iter().chain(shown).chain([hidden, "/onlyinclude"]);
        let name = names.find(is_named);
        let Some((name, end)) = name.and_then(|name| Some((name, self.find(">", self.at)?))) else {
            return self.text(1);
        };
        let opening = self.at..end + 1;
        if name == "/onlyinclude" || shown.contains(&name) {
            self.at = opening.end;
            if name == "/onlyinclude" {
                self.skip_to_only_include();
            }
            return;
        }

        let is_empty = self.lower[opening.clone()].ends_with("/>");
        let closing =
            if is_empty { Some(opening.end..opening.end) } else { self.end_tag(name, opening.end) };
        match closing {
            Some(closing) if name == hidden => self.at = closing.end,
            None if name == hidden => self.at = self.page.len(),
            Some(closing) => {
                self.at = closing.end;
                self.nodes.push(Node::Tag { name, content: opening.end..closing.start, opening });
            }
            None => {
                if self.lower[opening.clone()].contains("tickscope") {
                    let cause = format!("this <{name}> is never closed");
                    self.faults.push(Example::fault(self.page.place(opening.start), cause));
                }
                self.text(opening.len());
            }
        }
    }

    fn end_tag(&mut self, name: &'static str, from: usize) -> Option<Range<usize>> {
        if self.missing.contains(name) {
            return None;
        }
        let start = format!("</{name}");
        let found = self.lower[from..].match_indices(&start).find_map(|(offset, _)| {
            let after = self.lower[from + offset + start.len()..].trim_start().strip_prefix('>')?;
            Some(from + offset..self.page.len() - after.len())
        });
        if found.is_none() {
            self.missing.insert(name);
        }
        found
    }

    fn find(&mut self, text: &'static str, from: usize) -> Option<usize> {
        let found = (!self.missing.contains(text)).then(|| self.lower[from..].find(text)).flatten();
        if found.is_none() {
            self.missing.insert(text);
        }
        Some(from + found?)
    }

    /// A template that has such parts includes nothing else.
    fn skip_to_only_include(&mut self) {
        if self.reading == Reading::Included {
            let none_left = if self.at == 0 { 0 } else { self.page.len() };
            self.at = self.find("<onlyinclude>", self.at).unwrap_or(none_left);
        }
    }
}
