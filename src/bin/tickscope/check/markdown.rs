//! Markdown as HTML, as far as that decides which examples play and what they hold.

use html_escape::encode_text;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::site::Generator;
use super::traced::Traced;

pub const LANGUAGE: &str = "tickscope";
/// MkDocs' notes, folding notes and tabs. What they hold is indented by four.
const CONTAINERS: [&str; 3] = ["!!!", "???", "==="];
/// CommonMark's own container with that indentation.
const LIST_ITEM: &str = "-   ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    All,
    Fences,
}

pub fn to_html(markdown: &Traced, generator: Generator, keep: Keep) -> Traced {
    let is_strict = !generator.may_be(Generator::MkDocs);
    let source = if is_strict { markdown.clone() } else { with_fences_apart(markdown) };
    let shape = if is_strict { source.to_string() } else { with_containers_as_items(&source) };
    let options = Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST;

    let mut html = Traced::at(source.place(0));
    let mut is_in_example = false;
    for (event, range) in Parser::new_ext(&shape, options).into_offset_iter() {
        // Only the shape was rewritten: a scene keeps its own text.
        let original = |text: &str| {
            (if shape[range.clone()] == *text { &source[range.clone()] } else { text }).to_owned()
        };
        let written = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if names_language(&info, generator) =>
            {
                is_in_example = true;
                // MkDocs gives the block the attributes in `{ .tickscope data-speed="2" }`.
                let listed = info.split(['{', '}']).nth(1).filter(|_| !is_strict);
                format!("<pre class=\"{LANGUAGE}\" {}>", encode_text(listed.unwrap_or_default()))
            }
            Event::End(TagEnd::CodeBlock) if is_in_example => {
                is_in_example = false;
                "</pre>".into()
            }
            _ if keep == Keep::Fences && !is_in_example => continue,
            Event::Text(text) | Event::Code(text) => encode_text(&original(&text)).into_owned(),
            Event::Html(markup) | Event::InlineHtml(markup) => original(&markup),
            Event::SoftBreak
            | Event::HardBreak
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => "\n".into(),
            _ => continue,
        };
        html.push_for(&written, &source, range);
    }
    html
}

/// MDX has no indented code, so a fence may stand at any depth.
pub fn with_fences_unindented(mdx: &Traced) -> Traced {
    let mut plain = Traced::at(mdx.place(0));
    let mut open: Option<(&str, usize)> = None;
    for range in mdx.line_ranges() {
        let line = &mdx[range.clone()];
        let own = line.len() - line.trim_start_matches([' ', '\t']).len();
        let indent = open.map_or(own, |(_, indent)| indent.min(own));
        let marks = fence_after(&line[own..], open.map(|(marks, _)| marks));
        open = marks.map(|marks| (marks, open.map_or(own, |(_, indent)| indent)));
        plain.copy(mdx, range.start + indent..range.end);
    }
    plain
}

/// The marks of the fence that is open after this line, given those of the one before it.
pub fn fence_after<'a>(line: &'a str, open: Option<&'a str>) -> Option<&'a str> {
    match (open, fence_of(line)) {
        (None, Some((marks, _))) => Some(marks),
        (Some(opening), Some((marks, ""))) if marks.starts_with(opening) => None,
        _ => open,
    }
}

/// A fence's marks, and what follows them.
fn fence_of(line: &str) -> Option<(&str, &str)> {
    let mark = ["```", "~~~"].into_iter().find(|marks| line.starts_with(marks))?.chars().next()?;
    let info = line.trim_start_matches(mark);
    Some((&line[..line.len() - info.len()], info.trim()))
}

/// MkDocs also takes `{ .tickscope }`, and VitePress `tickscope:line-numbers`.
fn names_language(info: &str, generator: Generator) -> bool {
    let ends_name = |c| " \t,{".contains(c) || c == ':' && generator.may_be(Generator::VitePress);
    let first = info.split(ends_name).next().unwrap_or_default();
    let is_class = |word: &str| word.strip_prefix('.') == Some(LANGUAGE);
    first.eq_ignore_ascii_case(LANGUAGE)
        || generator.may_be(Generator::MkDocs) && info.split([' ', '{', '}']).any(is_class)
}

/// MkDocs finds a fence even within a block of HTML, which CommonMark ends only at a blank line.
fn with_fences_apart(markdown: &Traced) -> Traced {
    let mut apart = Traced::at(markdown.place(0));
    for range in markdown.line_ranges() {
        let line = &markdown[range.clone()];
        let (margin, rest) = split_margin(line);
        if fence_of(rest).is_some_and(|(_, info)| names_language(info, Generator::Unknown)) {
            apart.push(&format!("{margin}\n"), markdown.place(range.start));
        }
        apart.copy(markdown, range);
    }
    apart
}

/// Every byte keeps its offset.
fn with_containers_as_items(markdown: &str) -> String {
    let mut shape = String::with_capacity(markdown.len());
    for line in markdown.split_inclusive('\n') {
        let (margin, rest) = split_margin(line);
        let heading = rest.trim_end();
        let opens = |marks: &&str| {
            let title =
                heading.strip_prefix(marks).map(|it| it.trim_start_matches(['+', '!', ' ']));
            title.is_some_and(|title| title.starts_with(|c: char| c.is_alphanumeric() || c == '"'))
        };
        if heading.len() > LIST_ITEM.len() && CONTAINERS.iter().any(opens) {
            let filler = "x".repeat(heading.len() - LIST_ITEM.len());
            shape.extend([margin, LIST_ITEM, &filler, &rest[heading.len()..]]);
        } else {
            shape += line;
        }
    }
    shape
}

/// A line's indentation and marks of quotation, and the rest.
pub fn split_margin(line: &str) -> (&str, &str) {
    line.split_at(line.len() - line.trim_start_matches([' ', '\t', '>']).len())
}
