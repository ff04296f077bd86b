//! Makes `?scene=` links.

use wasm_bindgen::prelude::*;

use super::Session;
use crate::games;
use crate::link::Readable;
use crate::scene::Tick;

#[wasm_bindgen]
impl Session {
    /// The `?scene=` query for a scene at a tick, if it can be made from that gallery scene.
    pub fn readable_link(text: &str, tick: Tick, name: &str, gallery_text: &str) -> Option<String> {
        Readable::to(&games::parse(text).ok()?, tick, name, gallery_text).map(|link| link.query())
    }
}
