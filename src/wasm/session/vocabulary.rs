//! What the text editor asks. None of it needs a scene that runs.

use wasm_bindgen::prelude::*;

use super::Session;
use crate::editor::{Vocabulary, tints};
use crate::games;
use crate::scene::SceneError;
use crate::screen::{PC_PALETTE, Rgb};
use crate::wasm::to_js;

#[wasm_bindgen]
impl Session {
    /// Of an unknown game, it has what all games share.
    #[wasm_bindgen(unchecked_return_type = "Vocabulary")]
    pub fn vocabulary(game: &str) -> Result<JsValue, SceneError> {
        Ok(to_js(&Vocabulary::of(games::named(game))?))
    }

    /// The character of each `legend` line of a text, with the colour of its thing.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn tints(text: &str) -> Result<JsValue, SceneError> {
        let tints = tints(&games::parse(text)?).into_iter();
        Ok(to_js(&tints.map(|(symbol, color)| (symbol, css(color))).collect::<Vec<_>>()))
    }

    /// The sixteen text-mode colours.
    pub fn colors() -> Vec<String> {
        PC_PALETTE.map(css).into()
    }
}

fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
