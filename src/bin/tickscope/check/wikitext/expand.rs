//! Expands templates and `{{#tag:}}`. What later steps must not read is set aside behind a marker.

use std::collections::HashMap;
use std::ops::Range;

use tickscope::link::Link;

use super::attributes::Attributes;
use super::parse::{self, Braces, DEEPEST, Node, RAW_TAGS, Reading};
use super::templates::Wiki;
use crate::check::page::{self, Example};
use crate::check::traced::{Place, Traced};
use crate::gallery;

/// It stands on both sides of a number. MediaWiki takes it out of every page, for the same use.
const MARKER: char = '\x7f';
/// The bytes that expanding may write, beyond so many for each of the page's own.
const SPARE_WORK: usize = 16 << 20;
const WORK_PER_BYTE: usize = 32;
/// What a node counts as, since even an empty one takes time.
const NODE_WORK: usize = 8;
/// No link is shorter, and a word such as `v2zombies` is.
const SHORTEST_LINK: usize = 30;

pub enum Stripped {
    /// What stood in `<nowiki>`, which may yet become part of a scene.
    Literal(Traced),
    /// Code that the page only shows.
    Shown(Traced),
    /// With the attributes that shape it, as HTML.
    Scene(Traced, String),
    Fault(Place, String),
    /// A parameter on its template's own page.
    Unfilled,
    /// A template that is not at hand, by its name.
    Unknown(String),
}

pub enum Piece<'a> {
    Text(Range<usize>),
    Stripped(&'a Stripped),
}

impl Piece<'_> {
    fn hidden_length(&self) -> usize {
        use Stripped::{Literal, Scene, Shown};
        match self {
            Self::Stripped(Literal(text) | Shown(text) | Scene(text, _)) => text.len(),
            _ => 0,
        }
    }
}

type Result<T = Traced> = std::result::Result<T, Example>;

/// A page or a template, with what it was given.
struct Frame<'a> {
    text: &'a Traced,
    /// None for the page itself.
    arguments: Option<HashMap<String, Traced>>,
    caller: Option<&'a Frame<'a>>,
}

impl Frame<'_> {
    /// Whether this template is being included already, here or further out.
    fn is_within(&self, template: &Traced) -> bool {
        let is_it = self.arguments.is_some() && self.text.place(0) == template.place(0);
        is_it || self.caller.is_some_and(|caller| caller.is_within(template))
    }
}

pub struct Expander<'a> {
    wiki: &'a dyn Wiki,
    stripped: Vec<Stripped>,
    work_left: usize,
    depth: usize,
}

impl<'a> Expander<'a> {
    pub fn new(wiki: &'a dyn Wiki, page_length: usize) -> Self {
        let work_left = SPARE_WORK + WORK_PER_BYTE * page_length;
        Self { wiki, stripped: Vec::new(), work_left, depth: 0 }
    }

    pub fn page(&mut self, text: &Traced, faults: &mut Vec<Example>) -> Result {
        let nodes = parse::parse(text, Reading::AsPage, faults)?;
        self.expand(&nodes, &Frame { text, arguments: None, caller: None }, 0)
    }

    pub fn pieces(&self, text: &str) -> Vec<Piece<'_>> {
        let mut start = 0;
        let pieces = text.split(MARKER).enumerate().filter_map(|(index, part)| {
            let range = start..start + part.len();
            start = range.end + 1;
            match index % 2 {
                0 => Some(Piece::Text(range)),
                _ => self.stripped.get(part.parse::<usize>().ok()?).map(Piece::Stripped),
            }
        });
        pieces.collect()
    }

    /// `start` is where the nodes stand, which an empty result needs to know.
    fn expand(&mut self, nodes: &[Node], frame: &Frame, start: usize) -> Result {
        let Frame { text, .. } = frame;
        self.spend(NODE_WORK, text.place(start))?;
        let mut out = Traced::at(text.place(start));
        self.depth += 1;
        for node in nodes {
            let before = out.len();
            match node {
                Node::Text(range) => {
                    out.push_for(&text[range.clone()].replace(MARKER, "?"), text, range.clone());
                }
                Node::Bar(at) | Node::Equals(at) => out.copy(text, *at..at + 1),
                Node::Tag { name, opening, content } => {
                    let attributes = Attributes::of_tag(&text[opening.clone()]);
                    out.append(&self.tag(name, &attributes, text.part(content.clone())));
                }
                Node::Template(braces) => out.append(&self.call(braces, frame)?),
                Node::Parameter(braces) => out.append(&self.parameter(braces, frame)?),
            }
            let written = &out[before..];
            let set_aside: usize = self.pieces(written).iter().map(Piece::hidden_length).sum();
            self.spend(NODE_WORK + written.len() + set_aside, text.place(start))?;
        }
        self.depth -= 1;
        Ok(out)
    }

    fn spend(&mut self, work: usize, place: &Place) -> Result<()> {
        let left = self.work_left.checked_sub(work).filter(|_| self.depth <= 2 * DEEPEST);
        let cause = "the templates here go on too long";
        self.work_left = left.ok_or_else(|| Example::fault(place, cause))?;
        Ok(())
    }

    fn strip(&mut self, stripped: Stripped, place: &Place) -> Traced {
        let mut marker = Traced::at(place);
        marker.push(&format!("{MARKER}{}{MARKER}", self.stripped.len()), place);
        self.stripped.push(stripped);
        marker
    }

    fn tag(&mut self, name: &str, attributes: &Attributes, content: Traced) -> Traced {
        let stripped = match name {
            "tickscope" => self.scene(&content, attributes.shape("")),
            "pre" if attributes.has_example_class() => {
                self.scene(&without_nowiki(&content), attributes.shape("data-"))
            }
            "nowiki" => Stripped::Literal(content.clone()),
            "pre" => Stripped::Shown(content.clone()),
            _ => Stripped::Shown(Traced::at(content.place(0))),
        };
        self.strip(stripped, content.place(0))
    }

    fn scene(&self, content: &Traced, shape: String) -> Stripped {
        let mut scene = Traced::at(content.place(0));
        let mut unknown = None;
        for piece in self.pieces(content) {
            match piece {
                Piece::Text(range) => scene.copy(content, range),
                Piece::Stripped(Stripped::Literal(literal)) => scene.append(literal),
                Piece::Stripped(Stripped::Unfilled) => return Stripped::Unfilled,
                Piece::Stripped(Stripped::Unknown(name)) => unknown = Some(name),
                Piece::Stripped(_) => {}
            }
        }
        unknown.map_or(Stripped::Scene(scene, shape), |name| {
            let cause = format!("this scene needs {{{{{name}}}}}, which is not at hand");
            Stripped::Fault(content.place(0).clone(), cause)
        })
    }

    fn parameter(&mut self, braces: &Braces, frame: &Frame) -> Result {
        let mut parts = parts_of(braces);
        let name = self.expand(parts.next().unwrap_or_default(), frame, braces.start)?;
        match (frame.arguments.as_ref().and_then(|all| all.get(name.trim())), parts.next()) {
            (Some(value), _) => Ok(value.clone()),
            (None, Some(default)) if !default.is_empty() || frame.arguments.is_some() => {
                self.expand(default, frame, braces.start)
            }
            (None, _) if frame.arguments.is_some() => {
                Ok(Traced::of(&["{{{", &name, "}}}"].concat(), name.place(0)))
            }
            _ => Ok(self.strip(Stripped::Unfilled, frame.text.place(braces.start))),
        }
    }

    fn call(&mut self, braces: &Braces, frame: &Frame) -> Result {
        let (start, place) = (braces.start, frame.text.place(braces.start));
        let parts: Vec<_> = parts_of(braces).collect();
        let head = self.expand(parts[0], frame, start)?;
        let head = head.trim().trim_start_matches("safesubst:").trim_start_matches("subst:");
        let (function, first) = head.split_once(':').unwrap_or((head, ""));
        if let Some(value) = self.wiki.variable(head) {
            return Ok(Traced::of(&value, place));
        }
        let mut part =
            |index: usize| self.expand(parts.get(index).copied().unwrap_or_default(), frame, start);
        let literal = |text: &str| Ok(Traced::of(text, place));
        match function.to_ascii_lowercase().as_str() {
            "!" => literal("|"),
            "=" => literal("="),
            "lc" if head.contains(':') => literal(&first.trim().to_lowercase()),
            "uc" if head.contains(':') => literal(&first.trim().to_uppercase()),
            "#if" => Ok(part(if first.trim().is_empty() { 2 } else { 1 })?.trimmed()),
            "#ifeq" => {
                let is_equal = part(1)?.trim() == first.trim();
                Ok(part(if is_equal { 2 } else { 3 })?.trimmed())
            }
            "#switch" if !first.contains(MARKER) => {
                self.switch(first.trim(), &parts[1..], frame, start)
            }
            "#tag" => {
                let (name, content) = (first.trim().to_ascii_lowercase(), part(1)?);
                if !RAW_TAGS.contains(&name.as_str()) {
                    return Ok(content);
                }
                let attributes = (2..parts.len()).map(part).collect::<Result<Vec<_>>>()?;
                // What cannot be known is left out.
                let known = attributes.iter().map(|it| &**it).filter(|it| !it.contains(MARKER));
                Ok(self.tag(&name, &Attributes::of_arguments(known), content))
            }
            _ => self.template(head, &parts[1..], frame, start),
        }
    }

    /// A case without a result falls through to the next. The last, if it has none, is the default.
    fn switch(&mut self, wanted: &str, cases: &[&[Node]], frame: &Frame, start: usize) -> Result {
        let (mut is_found, mut is_default, mut default) = (false, false, &[][..]);
        for (index, case) in cases.iter().enumerate() {
            let (name, result) = split_name(case).map_or((*case, None), |it| (it.0, Some(it.1)));
            if result.is_none() && index + 1 == cases.len() {
                default = case;
                break;
            }
            let name = self.expand(name, frame, start)?;
            is_found |= name.trim() == wanted;
            is_default |= name.trim() == "#default";
            match result {
                Some(result) if is_found => {
                    return Ok(self.expand(result, frame, start)?.trimmed());
                }
                Some(result) if is_default => (default, is_default) = (result, false),
                _ => {}
            }
        }
        Ok(self.expand(default, frame, start)?.trimmed())
    }

    fn template(&mut self, name: &str, parts: &[&[Node]], frame: &Frame, start: usize) -> Result {
        let place = frame.text.place(start);
        let mut given = Vec::new();
        let mut numbers = 1..;
        for part in parts {
            given.push(match split_name(part) {
                Some((name, value)) => (
                    self.expand(name, frame, start)?.trim().to_owned(),
                    self.expand(value, frame, start)?.trimmed(),
                ),
                None => (
                    numbers.next().unwrap_or_default().to_string(),
                    self.expand(part, frame, start)?,
                ),
            });
        }

        let mut out = Traced::at(place);
        if given.iter().any(|(name, _)| page::is_scene(name)) {
            let cause = "an = in this scene makes it a parameter's name; put 1= before it";
            out.append(&self.strip(Stripped::Fault(place.clone(), cause.into()), place));
        }
        let first_new = self.stripped.len();
        if let Some(template) = self.wiki.template(name) {
            // MediaWiki shows a note in place of a loop, and goes on.
            if frame.is_within(&template.text) {
                return Ok(out);
            }
            let arguments = Some(given.iter().cloned().collect());
            let inner = Frame { text: &template.text, arguments, caller: Some(frame) };
            out.append(&self.expand(&template.nodes, &inner, 0)?);
            // A module, say, reads the arguments without our seeing it.
            let new = &self.stripped[first_new..];
            let has = |wanted: fn(&Stripped) -> bool| new.iter().any(wanted);
            if !has(|it| matches!(it, Stripped::Unknown(_)))
                || has(|it| matches!(it, Stripped::Scene(..)))
            {
                return Ok(out);
            }
        }
        out.append(&self.strip(Stripped::Unknown(name.into()), place));
        for (_, value) in &given {
            out.append(&self.guess(value));
        }
        Ok(out)
    }

    /// What an unknown template shows of an argument: it plays a scene, and passes on the rest.
    fn guess(&mut self, argument: &Traced) -> Traced {
        let is_link = |text: &str| {
            text.trim().len() >= SHORTEST_LINK && Link::is_link(text)
                || gallery::open(text).is_some_and(|opened| opened.is_ok())
        };
        match self.scene(argument, String::new()) {
            Stripped::Scene(text, shape) if is_link(&text) || page::is_scene(&text) => {
                self.strip(Stripped::Scene(text, shape), argument.place(0))
            }
            fault @ Stripped::Fault(..) if page::is_scene(argument) => {
                self.strip(fault, argument.place(0))
            }
            _ => argument.clone(),
        }
    }
}

fn parts_of(braces: &Braces) -> impl Iterator<Item = &[Node]> {
    braces.nodes.split(|node| matches!(node, Node::Bar(_)))
}

/// An argument's name and value, if it has a name.
fn split_name(part: &[Node]) -> Option<(&[Node], &[Node])> {
    let equals = part.iter().position(|node| matches!(node, Node::Equals(_)))?;
    Some((&part[..equals], &part[equals + 1..]))
}

/// `<pre>` drops these tags, and keeps what is between them.
fn without_nowiki(content: &Traced) -> Traced {
    let lower = content.to_ascii_lowercase();
    let mut plain = Traced::at(content.place(0));
    let mut start = 0;
    while let Some((before, rest)) = lower[start..].split_once("<nowiki>")
        && let Some((inside, after)) = rest.split_once("</nowiki>")
    {
        let inside_start = lower.len() - rest.len();
        plain.copy(content, start..start + before.len());
        plain.copy(content, inside_start..inside_start + inside.len());
        start = lower.len() - after.len();
    }
    plain.copy(content, start..content.len());
    plain
}
