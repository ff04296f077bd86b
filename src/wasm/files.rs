//! The games' own files, for the Open and Export dialogs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::{error_with, to_js, to_js_with_bytes};
use crate::formats::{self, Contents, FileError, GameFile, Preview};
use crate::scene::Tick;
use crate::{Simulation, games, limits, text};

/// A file that has been read.
#[wasm_bindgen]
pub struct Files(Contents);

#[derive(Serialize, Tsify)]
struct ImportedScene {
    notices: Vec<String>,
    text: String,
}

#[derive(Serialize, Tsify)]
struct ExportedFile {
    notices: Vec<String>,
}

#[wasm_bindgen]
impl Files {
    /// Throws if a file of this many bytes would be refused.
    pub fn check_length(length: f64) -> Result<(), FileError> {
        formats::limits::check_length(length as u64)
    }

    /// The text of a file that is a scene. The parser refuses one that is too long.
    pub fn scene_text(name: &str, bytes: &[u8]) -> Option<String> {
        // UTF-16 takes two bytes for one.
        let enough = bytes.len().min(2 * (limits::SCENE_BYTES + 2));
        games::files::is_scene(name, bytes).then(|| text::decode(&bytes[..enough]))
    }

    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, bytes: &[u8]) -> Result<Files, FileError> {
        games::files::open(name, bytes).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Contents")]
    pub fn contents(&self) -> JsValue {
        to_js(&self.0)
    }

    /// The pixels cover the whole board, but need not be square.
    pub fn preview(&self, file: usize, board: usize) -> Result<ImageData, JsValue> {
        let Preview { size, rgba } = self.file(file)?.preview(board)?;
        ImageData::new_with_js_u8_clamped_array(&(&rgba[..]).into(), size.width as u32)
    }

    #[wasm_bindgen(unchecked_return_type = "ImportedScene")]
    pub fn scene(
        &self,
        file: usize,
        #[wasm_bindgen(unchecked_param_type = "Choice")] choice: JsValue,
    ) -> Result<JsValue, JsValue> {
        let imported = self.file(file)?.import(&serde_wasm_bindgen::from_value(choice)?)?;
        Ok(to_js(&ImportedScene { notices: imported.all_notices(), text: imported.text }))
    }

    #[wasm_bindgen(unchecked_return_type = "Target[]")]
    pub fn targets() -> JsValue {
        to_js(&games::files::targets().collect::<Vec<_>>())
    }

    /// A scene's state at a tick, in the format that the name ends in.
    #[wasm_bindgen(unchecked_return_type = "WithBytes<ExportedFile>")]
    pub fn write(scene: &str, tick: Tick, name: &str) -> Result<JsValue, JsValue> {
        let mut simulation = Simulation::parse(scene)?;
        // A run that has stopped is written as it was left.
        let _ = simulation.run_to(tick);
        let exported = games::files::export(&simulation, name)?;
        to_js_with_bytes(&ExportedFile { notices: exported.notices }, &exported.bytes)
    }

    fn file(&self, index: usize) -> Result<&GameFile, FileError> {
        self.0.files.get(index).ok_or_else(|| FileError(format!("there is no file {index}")))
    }
}

impl From<FileError> for JsValue {
    fn from(error: FileError) -> Self {
        error_with(&error.0, &[])
    }
}
