//! Opens links.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::link::{Link, LinkError};
use crate::scene::Tick;
use crate::wasm::{error_with, to_js};

#[derive(Serialize, Tsify)]
struct Unpacked {
    text: String,
    tick: Tick,
    hash: String,
}

#[wasm_bindgen]
impl Session {
    /// Reads a whole URL, or its fragment alone.
    #[wasm_bindgen(unchecked_return_type = "Unpacked")]
    pub fn unpack(link: &str) -> Result<JsValue, LinkError> {
        let Link { text, tick, hash } = Link::read(link)?;
        Ok(to_js(&Unpacked { text, tick, hash: format!("{hash:016x}") }))
    }
}

impl From<LinkError> for JsValue {
    fn from(error: LinkError) -> Self {
        error_with(&error.to_string(), &[])
    }
}
