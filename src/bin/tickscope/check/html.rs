//! Finds the examples in HTML as the embed does: see `www/embed/source.ts` and `upgrade.ts`.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use tickscope::link::Link;

use super::page::{Example, Source};
use super::shape;
use super::traced::Traced;
use crate::gallery;

/// MediaWiki's tag is taken in any kind of page.
const ELEMENTS: [&str; 2] = ["tick-scope", "tickscope"];
const BLOCK_CLASS: &str = "tickscope";
const LANGUAGE_CLASS: &str = "language-tickscope";

struct Tag<'a> {
    html: &'a Traced,
    tag: StartTag<usize>,
}

pub fn examples(html: &Traced) -> Vec<Example> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut tokens = Tokenizer::new_with_emitter(&**html, emitter).flatten();
    let mut examples = Vec::new();
    let mut editable: Option<Extent> = None;
    while let Some(token) = tokens.next() {
        editable.take_if(|extent| extent.ends_with(&token));
        let tag = match token {
            Token::StartTag(tag) => Tag { html, tag },
            Token::Comment(comment) => {
                examples.extend(endless_comment(html, comment.span.start..comment.span.end));
                continue;
            }
            _ => continue,
        };
        if tag.attribute("contenteditable").is_some() {
            editable.get_or_insert_with(|| Extent::of(&tag));
        }
        match tag.name() {
            "template" => drop(tag.content(&mut tokens)),
            // Another site's frame may well have a `?scene=` of its own.
            "iframe" if tag.attribute("src").is_some_and(|it| Link::is_link(&it)) => {
                examples.extend(tag.link_in("src").map(Example::from));
            }
            name if ELEMENTS.contains(&name) => examples.extend(element(&tag, &mut tokens)),
            _ if tag.is_block() && editable.is_none() => examples.push(block(&tag, &mut tokens)),
            _ => {}
        }
    }
    examples
}

/// Such a comment takes the rest of the page, which is never what its author meant.
pub fn endless_comment(page: &Traced, comment: Range<usize>) -> Option<Example> {
    let is_endless = comment.end >= page.len() && !page.ends_with("-->");
    let hides_example = || {
        let rest = page[comment.start..].to_ascii_lowercase();
        ELEMENTS.iter().any(|name| rest.contains(name))
    };
    let cause = "this comment is never closed, so it hides the examples after it";
    (is_endless && hides_example()).then(|| Example::fault(page.place(comment.start), cause))
}

fn element(tag: &Tag, tokens: &mut impl Iterator<Item = Token<usize>>) -> Option<Example> {
    let content = if tag.tag.self_closing { Some(Vec::new()) } else { tag.content(tokens) };
    let Some(content) = content else { return Some(tag.unclosed()) };
    let given = |name| tag.attribute(name).filter(|value| !value.is_empty());
    let stated = (given("scene").map(Source::Text))
        .or_else(|| given("link").map(Source::Link))
        .or_else(|| tag.link_in("src"))
        .or_else(|| given("src").map(Source::File));
    let source = stated.or_else(|| {
        let text = tag.text_of(&content);
        let awaits_script = text.trim().is_empty() && given("id").is_some();
        (!awaits_script).then_some(Source::Text(text))
    })?;
    Some(Example { source, shape: tag.shape("") })
}

fn block(tag: &Tag, tokens: &mut impl Iterator<Item = Token<usize>>) -> Example {
    let Some(content) = tag.content(tokens) else { return tag.unclosed() };
    let code = (content.iter())
        .position(|token| matches!(token, Token::StartTag(tag) if &**tag.name == b"code"));
    let content = code.map_or(&content[..], |start| {
        let (mut extent, rest) = (Extent::named("code"), &content[start + 1..]);
        &rest[..rest.iter().position(|token| extent.ends_with(token)).unwrap_or(rest.len())]
    });
    let text = tag.attribute("data-scene").unwrap_or_else(|| tag.text_of(content));
    Example { source: Source::Text(text), shape: tag.shape("data-") }
}

impl Tag<'_> {
    fn name(&self) -> &str {
        str::from_utf8(&self.tag.name).unwrap_or_default()
    }

    fn attribute(&self, name: &str) -> Option<Traced> {
        let value = self.tag.attributes.get(name.as_bytes())?;
        let mut text = Traced::at(self.html.place(self.tag.span.start));
        let range = self.whole_characters(value.span.start..value.span.end);
        text.push_for(&String::from_utf8_lossy(value), self.html, range);
        Some(text)
    }

    fn shape(&self, prefix: &str) -> Option<Traced> {
        let place = self.html.place(self.tag.span.start);
        shape::lines(place, |name| self.attribute(&[prefix, name].concat()))
    }

    /// A file may be named like a bare fragment, so an address needs its `#` or `?`.
    fn link_in(&self, name: &str) -> Option<Source> {
        let address = self.attribute(name)?;
        (address.contains(['#', '?']) && gallery::is_any_link(&address))
            .then_some(Source::Link(address))
    }

    fn is_block(&self) -> bool {
        let wanted: &[&str] = match self.name() {
            "pre" => &[BLOCK_CLASS, LANGUAGE_CLASS],
            "code" | "div" => &[LANGUAGE_CLASS],
            _ => return false,
        };
        let classes = self.attribute("class");
        let language = self.attribute("data-language").filter(|_| self.name() == "pre");
        classes.is_some_and(|all| all.split_ascii_whitespace().any(|own| wanted.contains(&own)))
            || language.is_some_and(|name| *name == *BLOCK_CLASS)
    }

    /// Takes the tokens up to its end tag, if it has one.
    fn content(
        &self,
        tokens: &mut impl Iterator<Item = Token<usize>>,
    ) -> Option<Vec<Token<usize>>> {
        let mut extent = Extent::of(self);
        let content = tokens.take_while(|token| !extent.ends_with(token)).collect();
        (extent.depth == 0).then_some(content)
    }

    /// Highlighters end a line with `<br>`, or make it a `<div>`.
    fn text_of(&self, content: &[Token<usize>]) -> Traced {
        let mut text = Traced::at(self.html.place(self.tag.span.start));
        let mut line_start = 0;
        for token in content {
            match token {
                Token::String(part) => {
                    let range = self.whole_characters(part.span.start..part.span.end);
                    text.push_for(&String::from_utf8_lossy(part), self.html, range);
                }
                Token::StartTag(tag) if &**tag.name == b"br" => {
                    text.push("\n", self.html.place(tag.span.start));
                }
                Token::StartTag(tag) if &**tag.name == b"div" => line_start = text.len(),
                Token::EndTag(tag)
                    if &**tag.name == b"div" && !text[line_start..].ends_with('\n') =>
                {
                    text.push("\n", self.html.place(tag.span.start));
                }
                _ => {}
            }
        }
        text
    }

    /// The tokenizer counts bytes, and its spans may be out by one.
    fn whole_characters(&self, span: Range<usize>) -> Range<usize> {
        let end = self.html.floor_char_boundary(span.end);
        self.html.floor_char_boundary(span.start).min(end)..end
    }

    fn unclosed(&self) -> Example {
        let cause = format!("this <{}> is never closed", self.name());
        Example::fault(self.html.place(self.tag.span.start), cause)
    }
}

/// Follows an open element to its end tag.
struct Extent {
    name: String,
    depth: usize,
}

impl Extent {
    fn named(name: &str) -> Self {
        Self { name: name.into(), depth: 1 }
    }

    fn of(tag: &Tag) -> Self {
        Self::named(tag.name())
    }

    fn ends_with(&mut self, token: &Token<usize>) -> bool {
        match token {
            Token::StartTag(tag) if &**tag.name == self.name.as_bytes() => self.depth += 1,
            Token::EndTag(tag) if &**tag.name == self.name.as_bytes() => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }
}
