//! Expands templates and `{{#tag:}}`. What later steps must not read is set aside behind a marker.

use std::collections::HashMap;
use std::ops::Range;

use tickscope::link::Link;

use super::parse::{self, Braces, DEEPEST, Node, RAW_TAGS, Reading};
use super::templates::Templates;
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
    Scene(Traced),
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
            Self::Stripped(Literal(text) | Shown(text) | Scene(text)) => text.len(),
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
}

pub struct Expander<'a> {
    templates: &'a Templates,
    stripped: Vec<Stripped>,
    work_left: usize,
    depth: usize,
}

impl<'a> Expander<'a> {
    pub fn new(templates: &'a Templates, page_length: usize) -> Self {
        let work_left = SPARE_WORK + WORK_PER_BYTE * page_length;
        Self { templates, stripped: Vec::new(), work_left, depth: 0 }
    }

    pub fn page(&mut self, text: &Traced, faults: &mut Vec<Example>) -> Result {
        let nodes = parse::parse(text, Reading::AsPage, faults)?;
        self.expand(&nodes, &Frame { text, arguments: None }, 0)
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
                    let is_example = has_example_class(&text[opening.clone()]);
                    out.append(&self.tag(name, is_example, text.part(content.clone())));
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
        let cause = "the templates here go on too long; one may include itself";
        self.work_left = left.ok_or_else(|| Example::fault(place, cause))?;
        Ok(())
    }

    fn strip(&mut self, stripped: Stripped, place: &Place) -> Traced {
        let mut marker = Traced::at(place);
        marker.push(&format!("{MARKER}{}{MARKER}", self.stripped.len()), place);
        self.stripped.push(stripped);
        marker
    }

    fn tag(&mut self, name: &str, has_class: bool, content: Traced) -> Traced {
        let stripped = match name {
            "tickscope" => self.scene(&content),
            "pre" if has_class => self.scene(&without_nowiki(&content)),
            "nowiki" => Stripped::Literal(content.clone()),
            "pre" => Stripped::Shown(content.clone()),
            _ => Stripped::Shown(Traced::at(content.place(0))),
        };
        self.strip(stripped, content.place(0))
    }

    fn scene(&self, content: &Traced) -> Stripped {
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
        unknown.map_or(Stripped::Scene(scene), |name| {
            let cause = format!("this scene needs {{{{{name}}}}}, which is not among the files");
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
                let mut as_written = Traced::at(name.place(0));
                as_written.push(&["{{{", &name, "}}}"].concat(), name.place(0));
                Ok(as_written)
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
        let mut part =
            |index: usize| self.expand(parts.get(index).copied().unwrap_or_default(), frame, start);
        let literal = |text| {
            let mut literal = Traced::at(place);
            literal.push(text, place);
            Ok(literal)
        };
        match function.to_ascii_lowercase().as_str() {
            "!" => literal("|"),
            "=" => literal("="),
            "#if" => Ok(part(if first.trim().is_empty() { 2 } else { 1 })?.trimmed()),
            "#ifeq" => {
                let is_equal = part(1)?.trim() == first.trim();
                Ok(part(if is_equal { 2 } else { 3 })?.trimmed())
            }
            "#tag" => {
                let (name, content) = (first.trim().to_ascii_lowercase(), part(1)?);
                if !RAW_TAGS.contains(&name.as_str()) {
                    return Ok(content);
                }
                let attributes = (2..parts.len()).map(part).collect::<Result<Vec<_>>>()?;
                let has_class = attributes.iter().any(|it| {
                    it.split_once('=').is_some_and(|(name, classes)| {
                        name.trim().eq_ignore_ascii_case("class") && names_example(classes)
                    })
                });
                Ok(self.tag(&name, has_class, content))
            }
            _ => self.template(head, &parts[1..], frame, start),
        }
    }

    fn template(&mut self, name: &str, parts: &[&[Node]], frame: &Frame, start: usize) -> Result {
        let place = frame.text.place(start);
        let mut given = Vec::new();
        let mut numbers = 1..;
        for part in parts {
            given.push(match part.iter().position(|node| matches!(node, Node::Equals(_))) {
                Some(equals) => (
                    self.expand(&part[..equals], frame, start)?.trim().to_owned(),
                    self.expand(&part[equals + 1..], frame, start)?.trimmed(),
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
        if let Some(template) = self.templates.get(name) {
            let arguments = Some(given.iter().cloned().collect());
            let inner = Frame { text: &template.text, arguments };
            out.append(&self.expand(&template.nodes, &inner, 0)?);
            // A module, say, reads the arguments without our seeing it.
            let new = &self.stripped[first_new..];
            let has = |wanted: fn(&Stripped) -> bool| new.iter().any(wanted);
            if !has(|it| matches!(it, Stripped::Unknown(_)))
                || has(|it| matches!(it, Stripped::Scene(_)))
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
        match self.scene(argument) {
            Stripped::Scene(text) if is_link(&text) || page::is_scene(&text) => {
                self.strip(Stripped::Scene(text), argument.place(0))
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

fn has_example_class(opening: &str) -> bool {
    let tag = html5gum::Tokenizer::new(opening).flatten().find_map(|token| match token {
        html5gum::Token::StartTag(tag) => Some(tag),
        _ => None,
    });
    let classes = tag.as_ref().and_then(|tag| tag.attributes.get(&b"class"[..]));
    classes.is_some_and(|classes| names_example(&String::from_utf8_lossy(classes)))
}

fn names_example(classes: &str) -> bool {
    let mut classes = classes.trim().trim_matches(['"', '\'']).split_whitespace();
    classes.any(|class| class.trim_start_matches("language-") == "tickscope")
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
