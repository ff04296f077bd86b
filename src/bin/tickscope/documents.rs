//! Finds the scenes in Markdown, wikitext and HTML.

use std::path::Path;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex_lite::Regex;
use tickscope::link::Link;

const SCENE_EXTENSION: &str = "scene";
const MARKDOWN_EXTENSIONS: [&str; 3] = ["md", "markdown", "mdx"];
const MARKUP_EXTENSIONS: [&str; 7] = ["wiki", "wikitext", "mediawiki", "mw", "txt", "html", "htm"];

/// Each way to hold a scene has one group, for its text. What only quotes one has none.
static TAGS: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"<!--.*?-->",
        r"<nowiki>.*?</nowiki>",
        r"<tickscope(?:\s[^>]*[^/>])?\s*>(.*?)</tickscope\s*>",
        r"<tick-scope(?:\s[^>]*)?>(?:\s*<pre[^>]*>)?(.*?)(?:</pre>\s*)?</tick-scope\s*>",
        r#"<pre\s[^>]*class\s*=\s*(?:["'][^"'>]*)?\btickscope\b[^>]*>(?:<code[^>]*>)?(.*?)(?:</code>)?</pre\s*>"#,
        r"<pre\s*>.*?</pre\s*>",
        r"\{\{\s*#tag:\s*tickscope\s*\|(.*?)\}\}",
    ];
    Regex::new(&format!("(?is){}", patterns.join("|"))).expect("the patterns are valid")
});

/// A scene, or a link to one, in a file.
pub struct Embedded {
    pub text: String,
    /// How many of the file's lines come before the text's first.
    lines_before: u32,
}

impl Embedded {
    pub fn line_in_file(&self, line: u32) -> u32 {
        self.lines_before + line.max(1)
    }
}

pub fn may_hold_scenes(path: &Path) -> bool {
    has_extension(path, &[SCENE_EXTENSION])
        || has_extension(path, &MARKDOWN_EXTENSIONS)
        || has_extension(path, &MARKUP_EXTENSIONS)
}

/// A file whose name does not tell is a document if it holds a scene, and else a scene itself.
pub fn scenes_in(path: &Path, text: &str) -> Vec<Embedded> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let whole = || vec![Embedded { text: text.clone(), lines_before: 0 }];
    if has_extension(path, &[SCENE_EXTENSION]) || Link::is_link(&text) {
        return whole();
    }
    let mut found = fenced(&text);
    if has_extension(path, &MARKDOWN_EXTENSIONS) {
        found.extend(tagged(&without_code(&text)));
    } else {
        found.extend(tagged(&text));
    }
    found.sort_by_key(|(start, _)| *start);

    let names_game =
        text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("game"));
    if found.is_empty() && (!may_hold_scenes(path) || (names_game && has_extension(path, &["txt"])))
    {
        return whole();
    }
    let (mut counted_to, mut lines_before) = (0, 0);
    let scenes = found.into_iter().map(|(start, scene)| {
        lines_before += text[counted_to..start].matches('\n').count() as u32;
        counted_to = start;
        Embedded { text: scene, lines_before }
    });
    scenes.collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// Each fenced `tickscope` block, with where its text starts.
fn fenced(markdown: &str) -> Vec<(usize, String)> {
    let mut blocks: Vec<(usize, String)> = Vec::new();
    let mut is_inside = false;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let language = info.split([' ', ',']).next().unwrap_or_default();
                is_inside = language.eq_ignore_ascii_case("tickscope");
                if is_inside {
                    let opening = markdown[range.clone()].find('\n').map_or(0, |end| end + 1);
                    blocks.push((range.start + opening, String::new()));
                }
            }
            Event::End(TagEnd::CodeBlock) => is_inside = false,
            Event::Text(text) if is_inside => {
                blocks.last_mut().into_iter().for_each(|(_, block)| *block += &text)
            }
            _ => {}
        }
    }
    blocks
}

/// With spaces for all code, which only quotes the tags in it.
fn without_code(markdown: &str) -> String {
    let mut plain = markdown.to_owned();
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
        {
            plain.replace_range(range.clone(), &" ".repeat(range.len()));
        }
    }
    plain
}

/// The text of each tag that holds a scene, with where it starts.
fn tagged(markup: &str) -> Vec<(usize, String)> {
    let bodies = TAGS.captures_iter(markup).filter_map(|tag| tag.iter().skip(1).flatten().next());
    let bodies = bodies.filter(|body| !body.as_str().trim().is_empty());
    bodies
        .map(|body| (body.start(), html_escape::decode_html_entities(body.as_str()).into_owned()))
        .collect()
}
