//! The gallery's scenes, for links of the form `?scene=forest-fire&seed=42`.

use include_dir::{Dir, include_dir};
use tickscope::link::{Link, Opened, Readable};

static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/scenes");

/// What text stands for, if it is one such link.
pub fn open(text: &str) -> Option<Result<Opened, String>> {
    let link = readable(text)?;
    let mut files = SCENES.dirs().flat_map(Dir::files);
    let file = files.find(|file| file.path().file_stem().is_some_and(|stem| *stem == *link.name));
    let scene = file.and_then(|file| file.contents_utf8());
    let scene = scene.ok_or_else(|| format!("the gallery has no scene named {:?}", link.name));
    Some(scene.and_then(|scene| link.open(scene)))
}

/// Whether text has the shape of a link of either form.
pub fn is_any_link(text: &str) -> bool {
    Link::is_link(text) || readable(text).is_some()
}

/// A packed fragment overrules the query before it.
fn readable(text: &str) -> Option<Readable> {
    let mut words = text.split_whitespace();
    let is_address =
        words.next()?.contains('?') && !words.any(|it| it.eq_ignore_ascii_case("game"));
    (is_address && !Link::is_link(text)).then(|| Readable::read(text))?
}
