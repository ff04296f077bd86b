//! A run without the boards that it has not been on.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::link::Link;
use crate::text::print;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct CutScene {
    text: String,
    /// What follows the `#` in a link to it at this tick.
    link: String,
    boards_left_out: usize,
}

#[wasm_bindgen]
impl Session {
    /// What `text` and `link` give, with only the boards that the run has been on.
    /// It is null if that leaves nothing out.
    #[wasm_bindgen(unchecked_return_type = "CutScene | null")]
    pub fn cut(&self) -> JsValue {
        to_js(&self.timeline.cut().map(|cut| {
            let link =
                Link { text: print(&cut.scene), tick: self.now(), hash: self.simulation().hash() };
            CutScene {
                link: link.fragment(),
                text: link.text,
                boards_left_out: cut.boards_left_out,
            }
        }))
    }
}
