//! Opens links.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Session;
use crate::link::{Link, LinkError, Opened, Readable};
use crate::scene::Tick;
use crate::wasm::{error_with, to_js};

#[derive(Serialize, Tsify)]
struct Unpacked {
    text: String,
    tick: Tick,
    hash: String,
}

#[derive(Serialize, Tsify)]
struct Followed {
    text: String,
    tick: Option<Tick>,
    notice: Option<String>,
}

#[wasm_bindgen]
impl Session {
    /// Reads a whole URL, or its fragment alone.
    #[wasm_bindgen(unchecked_return_type = "Unpacked")]
    pub fn unpack(link: &str) -> Result<JsValue, LinkError> {
        let Link { text, tick, hash } = Link::read(link)?;
        Ok(to_js(&Unpacked { text, tick, hash: format!("{hash:016x}") }))
    }

    /// Reads a `?scene=` address, given the text of the gallery's scene that it names.
    #[wasm_bindgen(unchecked_return_type = "Followed")]
    pub fn follow(address: &str, gallery_text: &str) -> Result<JsValue, JsValue> {
        let link = Readable::read(address).ok_or(LinkError::NotALink)?;
        let Opened { text, tick, notice } =
            link.open(gallery_text).map_err(|cause| error_with(&cause, &[]))?;
        Ok(to_js(&Followed { text, tick, notice }))
    }
}

impl From<LinkError> for JsValue {
    fn from(error: LinkError) -> Self {
        error_with(&error.to_string(), &[])
    }
}
