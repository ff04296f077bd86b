//! A whole wiki, from its XML dump.
//!
//! A page may include any other, also a later one, and a stream can be read only once. So the
//! latest texts go to a scratch file, and memory holds only where each is.

mod titles;
mod xml;

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::page::{self, Example};
use super::traced::{Place, Traced};
use super::wikitext::{Template, Wiki};
use crate::failure::unwritable;
use crate::host;
use titles::{MAIN, Namespaces, TEMPLATE, Title};
use xml::{Age, Page, Pages};

const MOST_PAGES: usize = 5_000_000;
/// The text of the templates that are kept parsed.
const MOST_CACHED_BYTES: usize = 4 << 20;
/// As in MediaWiki.
const MOST_REDIRECTS: usize = 2;
/// Enough for what may stand before the first element.
const HEAD_BYTES: u64 = 2048;

const GZIP: &[u8] = b"\x1f\x8b";
/// The other ways in which dumps come packed, and what writes each to standard output.
const PACKINGS: [(&[u8], &str); 5] = [
    (b"BZh91AY", "bzcat"),
    (b"7z\xbc\xaf", "7z x -so"),
    (b"\xfd7zXZ", "xzcat"),
    (b"\x28\xb5\x2f\xfd", "zstdcat"),
    (b"PK\x03\x04", "unzip -p"),
];

pub enum Stream {
    Dump(Box<dyn Read>),
    Other(Box<dyn Read>),
    /// With the command that unpacks it.
    Packed(&'static str),
}

pub struct Dump {
    namespaces: Namespaces,
    /// In the dump's order.
    entries: Vec<Entry>,
    indices: HashMap<Title, usize>,
    texts: RefCell<Box<dyn Scratch>>,
    cache: RefCell<Cache>,
}

trait Scratch: Read + Write + Seek {}

impl<T: Read + Write + Seek> Scratch for T {}

struct Entry {
    title: Arc<str>,
    age: Age,
    redirect: Option<String>,
    is_wikitext: bool,
    start: u64,
    length: usize,
}

#[derive(Default)]
struct Cache {
    templates: HashMap<usize, Option<Rc<Template>>>,
    bytes: usize,
}

/// The wiki as one of its pages sees it.
struct Viewpoint<'a> {
    dump: &'a Dump,
    page: &'a str,
}

/// Whether a file in a folder is worth a look.
pub fn may_be_named(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    name.ends_with(".xml") || name.ends_with(".xml.gz")
}

impl Stream {
    /// Tells by how it starts, since standard input has no name.
    pub fn sort(stream: Box<dyn Read>) -> Result<Self, String> {
        let (mut head, mut stream) = peek(stream)?;
        if head.starts_with(GZIP) {
            (head, stream) = peek(Box::new(MultiGzDecoder::new(stream)))?;
        }
        if let Some((_, command)) = PACKINGS.iter().find(|(mark, _)| head.starts_with(mark)) {
            return Ok(Self::Packed(command));
        }
        let head = tickscope::text::decode(&head);
        let root = (head.trim_start().strip_prefix('<'))
            .and_then(|tags| tags.split('<').find(|tag| !tag.starts_with(['?', '!'])));
        let is_dump =
            root.is_some_and(|tag| tag.split([' ', '\r', '\n', '>']).next() == Some("mediawiki"));
        Ok(if is_dump { Self::Dump(stream) } else { Self::Other(stream) })
    }
}

/// A stream's first bytes, and all of it.
fn peek(mut stream: Box<dyn Read>) -> Result<(Vec<u8>, Box<dyn Read>), String> {
    let mut head = Vec::new();
    stream.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(|error| xml::unread(&error))?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

impl Dump {
    /// Also gives why the dump could not be read to its end. The pages before that are there.
    pub fn read(stream: Box<dyn Read>) -> Result<(Self, Option<String>), String> {
        let texts: Box<dyn Scratch> =
            Box::new(host::scratch().map_err(|error| no_scratch(&error))?);
        let (namespaces, entries, indices, cache) = Default::default();
        let mut dump = Self { namespaces, entries, indices, texts: RefCell::new(texts), cache };

        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(stream);
        let mut pages = Pages::new(BufReader::new(text));
        let mut add_all = || {
            while let Some(page) = pages.next_page()? {
                dump.add(pages.namespaces.title(&page.title, MAIN), page)?;
            }
            Ok(())
        };
        let fault = add_all().err();
        dump.namespaces = pages.namespaces;
        Ok((dump, fault))
    }

    /// Dumps that were joined may hold a page twice.
    fn add(&mut self, key: Title, Page { title, redirect, latest }: Page) -> Result<(), String> {
        let index = *self.indices.get(&key).unwrap_or(&self.entries.len());
        if index >= MOST_PAGES {
            return Err(format!("the dump is past the limit of {MOST_PAGES} pages"));
        }
        if self.entries.get(index).is_some_and(|known| known.age > latest.age) {
            return Ok(());
        }
        let texts = self.texts.get_mut();
        let start = texts.stream_position().map_err(|error| no_scratch(&error))?;
        texts.write_all(latest.text.as_bytes()).map_err(|error| no_scratch(&error))?;
        let (is_wikitext, length) = (latest.is_wikitext(), latest.text.len());
        let entry =
            Entry { title: title.into(), age: latest.age, redirect, is_wikitext, start, length };
        match self.entries.get_mut(index) {
            Some(known) => *known = entry,
            None => self.entries.push(entry),
        }
        self.indices.insert(key, index);
        Ok(())
    }

    /// Each page's title, and the examples that its reader sees.
    pub fn examples(&self) -> impl Iterator<Item = (&str, Vec<Example>)> {
        self.entries.iter().filter(|entry| entry.is_wikitext).map(|entry| {
            let examples = match self.text_of(entry) {
                Ok(text) => page::in_wikitext(&text, &Viewpoint { dump: self, page: &entry.title }),
                Err(error) => {
                    let place = Place { file: entry.title.clone(), line: 1 };
                    vec![Example::fault(&place, no_scratch(&error))]
                }
            };
            (&*entry.title, examples)
        })
    }

    fn text_of(&self, entry: &Entry) -> io::Result<Traced> {
        let (mut texts, mut bytes) = (self.texts.borrow_mut(), vec![0; entry.length]);
        texts.seek(SeekFrom::Start(entry.start))?;
        texts.read_exact(&mut bytes)?;
        Ok(Traced::of_file(&entry.title, &String::from_utf8_lossy(&bytes)))
    }

    fn template(&self, title: &Title) -> Option<Rc<Template>> {
        let mut index = *self.indices.get(title)?;
        for _ in 0..MOST_REDIRECTS {
            if let Some(target) = &self.entries[index].redirect {
                index = *self.indices.get(&self.namespaces.title(target, MAIN))?;
            }
        }
        let mut cache = self.cache.borrow_mut();
        if let Some(template) = cache.templates.get(&index) {
            return template.clone();
        }
        if cache.bytes > MOST_CACHED_BYTES {
            *cache = Cache::default();
        }
        let entry = &self.entries[index];
        let template = self.text_of(entry).ok().and_then(Template::of).map(Rc::new);
        cache.bytes += entry.length;
        cache.templates.insert(index, template.clone());
        template
    }
}

impl Wiki for Viewpoint<'_> {
    fn template(&self, name: &str) -> Option<Rc<Template>> {
        let Self { dump, page } = self;
        if name.starts_with('/') {
            let subpage = [page, name.trim_end_matches('/')].concat();
            return dump.template(&dump.namespaces.title(&subpage, MAIN));
        }
        dump.template(&dump.namespaces.title(name, TEMPLATE))
    }

    fn variable(&self, name: &str) -> Option<String> {
        let own = || self.dump.namespaces.title(self.page, MAIN).name;
        match name {
            "FULLPAGENAME" => Some(self.page.into()),
            "PAGENAME" => Some(own()),
            _ => None,
        }
    }
}

fn no_scratch(error: &io::Error) -> String {
    format!("the dump's pages need a temporary file, and {}", unwritable(error))
}
