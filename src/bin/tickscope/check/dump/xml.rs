//! Streams MediaWiki's export format, and gives each page as its latest revision has it.

use std::io::{self, BufRead, ErrorKind, Take};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, escape};

use super::titles::Namespaces;
use crate::failure::unreadable;

/// Of a page's text. MediaWiki's own limit is 2 MiB, unless a wiki raises it.
const MOST_TEXT_BYTES: usize = 32 << 20;
/// Of all that stands between two tags, such as an uploaded file.
const MOST_EVENT_BYTES: u64 = 256 << 20;
/// MediaWiki allows 255, and a namespace before them.
const MOST_TITLE_BYTES: usize = 1024;
/// Of the names of the open elements, together.
const MOST_PATH_BYTES: usize = 1024;

const CUT_SHORT: &str = "the dump is cut short";
const DAMAGED: &str = "the dump's XML is damaged";

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub redirect: Option<String>,
    pub latest: Revision,
}

#[derive(Default)]
pub struct Revision {
    pub age: Age,
    model: String,
    pub text: String,
}

/// The later is the greater. An imported revision has a new id, and keeps its time.
#[derive(Clone, Default, PartialEq, PartialOrd)]
pub struct Age {
    timestamp: String,
    id: u64,
}

impl Revision {
    /// Scripts, styles and modules are not. Old dumps name no model.
    pub fn is_wikitext(&self) -> bool {
        matches!(self.model.as_str(), "" | "wikitext")
    }
}

pub struct Pages<R> {
    reader: Reader<Take<R>>,
    pub namespaces: Namespaces,
    /// The open elements, as `/mediawiki/page/title`.
    path: String,
    /// What the innermost has held so far.
    text: String,
    namespace: NamespaceTag,
    page: Page,
    revision: Revision,
}

#[derive(Default)]
struct NamespaceTag {
    key: i32,
    is_case_sensitive: bool,
}

impl<R: BufRead> Pages<R> {
    pub fn new(stream: R) -> Self {
        let mut reader = Reader::from_reader(stream.take(0));
        reader.config_mut().expand_empty_elements = true;
        let (namespaces, path, text, namespace, page, revision) = Default::default();
        Self { reader, namespaces, path, text, namespace, page, revision }
    }

    pub fn next_page(&mut self) -> Result<Option<Page>, String> {
        self.read_page().map_err(|cause| {
            let title = &self.page.title;
            let page = if title.is_empty() { String::new() } else { format!(", in [[{title}]]") };
            format!("{cause} (at byte {}{page})", self.reader.buffer_position())
        })
    }

    fn read_page(&mut self) -> Result<Option<Page>, String> {
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            self.reader.get_mut().set_limit(MOST_EVENT_BYTES);
            let event = self.reader.read_event_into(&mut buffer);
            if self.reader.get_ref().limit() == 0 {
                return Err(past_limit("an element", MOST_EVENT_BYTES as usize));
            }
            match event.map_err(in_words)? {
                Event::Start(tag) => self.open(&tag)?,
                Event::Text(text) => self.add_text(&text.xml10_content())?,
                Event::CData(text) => self.add_text(&text.xml10_content())?,
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", &*name);
                    self.add_text(&escape::unescape(&entity).map_err(|_| DAMAGED)?)?;
                }
                Event::End(_) => {
                    if let Some(page) = self.close()? {
                        return Ok(Some(page));
                    }
                }
                Event::Eof if self.path.is_empty() => return Ok(None),
                Event::Eof => return Err(CUT_SHORT.into()),
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), String> {
        self.path.extend(["/", tag.local_name().as_ref()]);
        if self.path.len() > MOST_PATH_BYTES {
            return Err(DAMAGED.into());
        }
        self.text.clear();
        let attribute = |name| {
            let value = tag.try_get_attribute(name).ok()??.value;
            Some(escape::unescape(&value).ok()?.into_owned())
        };
        match self.path.as_str() {
            "/mediawiki/page/redirect" => self.page.redirect = attribute("title"),
            "/mediawiki/siteinfo/namespaces/namespace" => {
                self.namespace = NamespaceTag {
                    key: attribute("key").and_then(|key| key.parse().ok()).unwrap_or_default(),
                    is_case_sensitive: attribute("case").as_deref() == Some("case-sensitive"),
                };
            }
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) -> Result<(), String> {
        if self.path.starts_with("/mediawiki/page/upload") {
            return Ok(());
        }
        if self.text.len() + text.len() > MOST_TEXT_BYTES {
            return Err(past_limit("a text", MOST_TEXT_BYTES));
        }
        self.text += text;
        Ok(())
    }

    /// Gives the page that this ends, if it ends one.
    fn close(&mut self) -> Result<Option<Page>, String> {
        let text = std::mem::take(&mut self.text);
        let is_name =
            ["/title", "/namespace", "/timestamp"].iter().any(|it| self.path.ends_with(it));
        if is_name && text.len() > MOST_TITLE_BYTES {
            return Err(DAMAGED.into());
        }
        let mut ended = None;
        match self.path.strip_prefix("/mediawiki/").unwrap_or_default() {
            "siteinfo/namespaces/namespace" => {
                self.namespaces.add(self.namespace.key, &text, self.namespace.is_case_sensitive);
            }
            "page/title" => self.page.title = text,
            "page/revision/id" => self.revision.age.id = text.trim().parse().unwrap_or_default(),
            "page/revision/timestamp" => self.revision.age.timestamp = text.trim().into(),
            "page/revision/model" => self.revision.model = text.trim().into(),
            "page/revision/text" => self.revision.text = text,
            "page/revision" => {
                let revision = std::mem::take(&mut self.revision);
                if revision.age >= self.page.latest.age {
                    self.page.latest = revision;
                }
            }
            "page" => ended = Some(std::mem::take(&mut self.page)),
            _ => {}
        }
        self.path.truncate(self.path.rfind('/').unwrap_or_default());
        Ok(ended)
    }
}

fn past_limit(what: &str, bytes: usize) -> String {
    format!("{what} is longer than the limit of {} MiB", bytes >> 20)
}

fn in_words(error: Error) -> String {
    match error {
        Error::Io(error) => unread(&error),
        // All but a few of these are a tag that the end of the file cuts off.
        Error::Syntax(_) => format!("{CUT_SHORT} or damaged"),
        _ => DAMAGED.into(),
    }
}

/// Why a stream, which may be compressed, gives no more.
pub fn unread(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::UnexpectedEof => CUT_SHORT.into(),
        ErrorKind::InvalidData | ErrorKind::InvalidInput => "its compression is damaged".into(),
        _ => unreadable(error),
    }
}
