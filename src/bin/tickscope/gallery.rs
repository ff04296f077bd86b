//! The gallery's scenes, for links of the form `?scene=forest-fire&seed=42`.

use include_dir::{Dir, include_dir};

use crate::failure::Failure;

static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/scenes");

/// The text that an address stands for, if it names a gallery scene.
pub fn scene_at(address: &str) -> Option<Result<String, Failure>> {
    let query = address.split('#').next()?.split_once('?')?.1;
    let parameter = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    let name = parameter("scene=")?;

    let mut files = SCENES.dirs().flat_map(Dir::files);
    let file = files.find(|file| file.path().file_stem().is_some_and(|stem| stem == name));
    let Some(text) = file.and_then(|file| file.contents_utf8()) else {
        return Some(Err(Failure::of(
            "the link",
            format!("the gallery has no scene named {name:?}"),
        )));
    };
    // The last `seed` line is the one that counts.
    Some(Ok(parameter("seed=").map_or(text.into(), |seed| format!("{text}\nseed {seed}\n"))))
}
