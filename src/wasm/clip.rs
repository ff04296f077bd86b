//! GIFs and PNGs for the Share dialog.

use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::session::Session;
use super::{error_with, to_js, to_js_with_bytes};
use crate::clip::{self, ClipError, Mask, Recorder, Request};
use crate::engine::Simulation;
use crate::geometry::Size;

#[wasm_bindgen]
pub struct ClipRecorder(Recorder);

#[wasm_bindgen]
impl ClipRecorder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
        #[wasm_bindgen(
            unchecked_param_type = "(text: string, width: number) => ImageData | undefined"
        )]
        typeset: js_sys::Function,
    ) -> Result<ClipRecorder, JsValue> {
        let request = serde_wasm_bindgen::from_value(request)?;
        let typesetter = move |text: &str, width: i32| {
            let image = typeset.call2(&JsValue::NULL, &text.into(), &width.into()).ok()?;
            Some(mask_of(&image.dyn_into().ok()?))
        };
        let recorder = Recorder::new(Simulation::parse(text)?, request)?;
        Ok(Self(recorder.with_typesetter(Box::new(typesetter))))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Does one tick's work, and at last gives the clip.
    #[wasm_bindgen(unchecked_return_type = "WithBytes<Clip> | null")]
    pub fn step(&mut self) -> Result<JsValue, JsValue> {
        let Some(clip) = self.0.step()? else {
            return Ok(JsValue::NULL);
        };
        to_js_with_bytes(&clip, &clip.bytes)
    }
}

#[wasm_bindgen]
impl Session {
    /// The ticks that a GIF of this run has, unless others are asked for.
    #[wasm_bindgen(unchecked_return_type = "Span")]
    pub fn clip_span(&self) -> JsValue {
        to_js(&Request { present: self.now(), ..Request::default() }.span(self.simulation()))
    }
}

fn mask_of(image: &ImageData) -> Mask {
    let coverage = image.data().as_chunks().0.iter().map(|&[_, _, _, alpha]| alpha).collect();
    Mask { size: Size::new(image.width() as i32, image.height() as i32), coverage }
}

/// The wikitext that shows an uploaded clip.
#[wasm_bindgen]
pub fn file_line(name: &str, url: &str, alt: &str) -> String {
    clip::file_line(name, url, alt)
}

impl From<ClipError> for JsValue {
    fn from(error: ClipError) -> Self {
        error_with(&error.0, &[])
    }
}
