//! Thin adapters for JavaScript. `Run` serves the npm module; all else, our own pages.

#[cfg(feature = "clips")]
mod clip;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "session")]
mod session;
#[cfg(feature = "module")]
mod simulation;

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::scene::SceneError;

/// What serialises as something other than it is. `Tsify` derives all other types.
#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
export type Name = string;
export type Tick = number;
export type Table<T> = Record<Name, T>;
export type WithBytes<T> = T & { bytes: Uint8Array<ArrayBuffer> };";

/// Smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Only the playground's build has messages to show.
#[cfg(feature = "editor")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// As plain objects and arrays, the way JSON would have it.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// Bytes cross in one piece, as a typed array.
#[cfg(any(feature = "clips", feature = "files"))]
fn to_js_with_bytes(value: &impl Serialize, bytes: &[u8]) -> Result<JsValue, JsValue> {
    let object = to_js(value);
    Reflect::set(&object, &"bytes".into(), &js_sys::Uint8Array::from(bytes))?;
    Ok(object)
}

fn error_with(message: &str, properties: &[(&str, JsValue)]) -> JsValue {
    let error = js_sys::Error::new(message);
    for (name, value) in properties {
        // Setting a property of a new Error cannot fail.
        let _ = Reflect::set(&error, &JsValue::from_str(name), value);
    }
    error.into()
}

/// An `Error` with `cause`, and with `line` and `column` if it has a place.
impl From<SceneError> for JsValue {
    fn from(error: SceneError) -> Self {
        let properties = [
            ("cause", error.cause.as_str().into()),
            ("line", error.line.into()),
            ("column", error.column.into()),
        ];
        error_with(&error.to_string(), if error.line > 0 { &properties } else { &properties[..1] })
    }
}
