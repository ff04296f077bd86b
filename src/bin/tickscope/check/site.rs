//! The site that a page belongs to, which decides its dialect and where its addresses lead.

use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::host::{self, is_file};
use crate::source::read_file;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Generator {
    MdBook,
    MkDocs,
    VitePress,
    /// What any of them would play is checked.
    Unknown,
}

impl Generator {
    pub fn may_be(self, other: Self) -> bool {
        self == other || self == Self::Unknown
    }
}

const CONFIGURATIONS: [(&str, Generator); 3] = [
    ("book.toml", Generator::MdBook),
    ("mkdocs.yml", Generator::MkDocs),
    ("mkdocs.yaml", Generator::MkDocs),
];
/// It holds the configuration, which may have many names.
const VITEPRESS_FOLDER: &str = ".vitepress";

pub struct Site {
    pub generator: Generator,
    configuration: String,
    page: PathBuf,
    /// The page's folder, then each above it as far as the configuration's.
    folders: Vec<PathBuf>,
}

impl Site {
    pub fn of(page: &Path) -> Self {
        let page = normalised(&host::absolute(page));
        let (mut generator, mut configuration) = (Generator::Unknown, String::new());
        let mut folders = Vec::new();
        // In wasm, a Windows drive reads as a folder that lies in an empty path.
        for folder in page.ancestors().skip(1).filter(|folder| *folder != Path::new("")) {
            folders.push(folder.into());
            if let Some((name, own)) = CONFIGURATIONS.iter().find(|it| is_file(&folder.join(it.0)))
            {
                generator = *own;
                configuration = read_file(&folder.join(name)).unwrap_or_default().1;
                break;
            }
            if host::is_folder(&folder.join(VITEPRESS_FOLDER)) {
                generator = Generator::VitePress;
                break;
            }
        }
        Self { generator, configuration, page, folders }
    }

    /// The file that a `src` on the page asks its server for.
    pub fn file_at(&self, address: &str, is_markdown: bool) -> Result<PathBuf, String> {
        let path = address.trim().split(['?', '#']).next().unwrap_or_default();
        if path.starts_with("//") || path.split('/').next().is_some_and(|it| it.contains(':')) {
            return Err(format!("{address} is not fetched; give a path within the site"));
        }
        let path = percent_decode_str(path).decode_utf8_lossy();
        let (path, bases) = match path.strip_prefix('/') {
            Some(path) if self.generator == Generator::VitePress => {
                (path, self.folders.iter().map(|folder| folder.join("public")).collect())
            }
            Some(path) => (path, self.folders.clone()),
            None => (&*path, self.bases(is_markdown)),
        };
        let files: Vec<_> = bases.iter().map(|base| normalised(&base.join(path))).collect();
        let file = files.iter().find(|file| is_file(file)).cloned();
        file.ok_or_else(|| {
            let nearest = files.first().map_or_else(|| path.into(), |file| shown(file));
            format!("there is no file for {address}, which would be {nearest}")
        })
    }

    /// The file that an MkDocs snippet names, or VitePress's `@/`.
    pub fn snippet(&self, name: &str) -> Option<PathBuf> {
        let root = self.folders.last()?;
        let stated = self.setting("base_path").into_iter().map(|base| root.join(base));
        let mut bases = stated.chain(self.folders.iter().rev().skip(self.skipped_root()).cloned());
        bases.find_map(|base| Some(normalised(&base.join(name))).filter(|file| is_file(file)))
    }

    /// Without a configuration the folders reach the top of the disk, which is no site.
    fn skipped_root(&self) -> usize {
        usize::from(self.generator == Generator::Unknown)
    }

    /// What a relative address starts from. MkDocs serves `fire.md` as `fire/`.
    fn bases(&self, is_markdown: bool) -> Vec<PathBuf> {
        let beside = self.page.with_file_name("");
        let below = self.page.with_extension("");
        let is_index = below.ends_with("index") || below.ends_with("README");
        let is_flat = self.setting("use_directory_urls").first() == Some(&"false");
        match self.generator {
            _ if !is_markdown || is_index || is_flat => vec![beside],
            Generator::MdBook | Generator::VitePress => vec![beside],
            Generator::MkDocs => vec![below],
            Generator::Unknown => vec![beside, below],
        }
    }

    /// The words of a key of `mkdocs.yml`: on its own line, or in the list below it.
    fn setting(&self, key: &str) -> Vec<&str> {
        let mut lines = self.configuration.lines().map(str::trim);
        let own = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
        let listed = lines.map_while(|line| line.strip_prefix("- ").filter(|it| !it.contains(':')));
        let listed = listed.filter(|_| own == Some(""));
        let words = own.into_iter().chain(listed).flat_map(|it| it.split([' ', ',', '[', ']']));
        words.map(|word| word.trim_matches(['"', '\''])).filter(|word| !word.is_empty()).collect()
    }
}

/// For messages: from the working folder, if it lies below that.
pub fn shown(file: &Path) -> String {
    let here = host::absolute(Path::new("."));
    normalised(file.strip_prefix(here).unwrap_or(file)).display().to_string()
}

/// Takes `..` as an address does, whether or not the folder before it is there.
fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && plain.file_name().is_some() {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
