//! Stands in for `typed.rs` in a build that has no editor.

use super::Session;
use crate::engine::Timeline;
use crate::scene::{Scene, SceneError};

pub(super) struct Editor;

impl Editor {
    pub fn typed_text(&self, _: &Timeline) -> Option<String> {
        None
    }
}

pub(super) fn editor_of(_: &str, _: &Scene) -> Editor {
    Editor
}

impl Session {
    pub(super) fn adopt_text(&mut self, _: &str) {}

    pub(super) fn tell_editor(&mut self) -> Result<(), SceneError> {
        Ok(())
    }
}
