//! Keeps the editor in step with a session.

use super::Session;
pub(super) use crate::editor::Editor;
use crate::scene::{Scene, SceneError};

pub(super) fn editor_of(text: &str, scene: &Scene) -> Editor {
    Editor::new(text, scene.clone())
}

impl Session {
    pub(super) fn adopt_text(&mut self, text: &str) {
        self.editing().adopt(text);
    }

    pub(super) fn tell_editor(&mut self) -> Result<(), SceneError> {
        self.editing().follow()
    }
}
