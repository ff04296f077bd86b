//! Node as the host, through `www/command/host.ts`. `native.rs` says what each function does.

use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use super::{Entry, Existing};

const STANDARD_INPUT: i32 = 0;
const STANDARD_OUTPUT: i32 = 1;
const STANDARD_ERROR: i32 = 2;

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "../host.js")]
    extern "C" {
        pub type Facts;
        #[wasm_bindgen(method, js_name = isFile)]
        pub fn is_file(this: &Facts) -> bool;
        #[wasm_bindgen(method, js_name = isDirectory)]
        pub fn is_folder(this: &Facts) -> bool;
        #[wasm_bindgen(method, getter)]
        pub fn size(this: &Facts) -> f64;

        #[wasm_bindgen(js_name = commandLine)]
        pub fn command_line() -> Vec<String>;
        #[wasm_bindgen(js_name = setStatus)]
        pub fn set_status(status: u8);
        #[wasm_bindgen(catch)]
        pub fn print(descriptor: i32, text: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn facts(path: &str) -> Result<Facts, JsValue>;
        #[wasm_bindgen(js_name = isTaken)]
        pub fn is_taken(path: &str) -> bool;
        #[wasm_bindgen(catch, js_name = namesIn)]
        pub fn names_in(folder: &str) -> Result<Vec<String>, JsValue>;
        pub fn absolute(path: &str) -> String;
        #[wasm_bindgen(catch, js_name = realPath)]
        pub fn real_path(path: &str) -> Result<String, JsValue>;
        #[wasm_bindgen(js_name = isSameFile)]
        pub fn is_same_file(path: &str, other: Option<&str>) -> bool;
        #[wasm_bindgen(catch)]
        pub fn open(path: &str) -> Result<i32, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn read(descriptor: i32, buffer: &mut [u8]) -> Result<usize, JsValue>;
        pub fn close(descriptor: i32);
        #[wasm_bindgen(catch, js_name = writeWhole)]
        pub fn write_whole(path: &str, bytes: &[u8], replaces: bool) -> Result<(), JsValue>;
    }
}

/// Every path here came from JavaScript, and so is text.
fn text(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

fn io_error(error: JsValue) -> io::Error {
    let code = js_sys::Reflect::get(&error, &"code".into()).ok().and_then(|code| code.as_string());
    io::Error::from(match code.as_deref().unwrap_or_default() {
        "ENOENT" => ErrorKind::NotFound,
        "EEXIST" => ErrorKind::AlreadyExists,
        "EACCES" | "EPERM" => ErrorKind::PermissionDenied,
        "EISDIR" => ErrorKind::IsADirectory,
        "ENOTDIR" => ErrorKind::NotADirectory,
        "ENAMETOOLONG" => ErrorKind::InvalidFilename,
        "ENOSPC" => ErrorKind::StorageFull,
        "EDQUOT" => ErrorKind::QuotaExceeded,
        "EFBIG" => ErrorKind::FileTooLarge,
        "EROFS" => ErrorKind::ReadOnlyFilesystem,
        // Windows has the second for a closed pipe.
        "EPIPE" | "EOF" => ErrorKind::BrokenPipe,
        _ => ErrorKind::Other,
    })
}

pub fn run(command: fn(Vec<OsString>) -> u8) {
    console_error_panic_hook::set_once();
    js::set_status(command(js::command_line().into_iter().map(OsString::from).collect()));
}

pub fn show_usage(usage: &clap::Error) {
    let stream = if usage.use_stderr() { STANDARD_ERROR } else { STANDARD_OUTPUT };
    let _ = js::print(stream, &usage.to_string());
}

pub fn standard_input() -> impl Read {
    Reader(STANDARD_INPUT)
}

pub fn write_output(text: &str) -> io::Result<()> {
    js::print(STANDARD_OUTPUT, text).map_err(io_error)
}

pub fn write_error(text: &str) -> io::Result<()> {
    js::print(STANDARD_ERROR, text).map_err(io_error)
}

pub fn entry_at(path: &Path) -> io::Result<Entry> {
    Ok(match js::facts(text(path)).map_err(io_error)? {
        facts if facts.is_file() => Entry::File { length: facts.size() as u64 },
        facts if facts.is_folder() => Entry::Folder,
        _ => Entry::Other,
    })
}

pub fn is_taken(path: &Path) -> bool {
    js::is_taken(text(path))
}

pub fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    Ok(js::names_in(text(folder)).map_err(io_error)?.into_iter().map(OsString::from).collect())
}

pub fn absolute(path: &Path) -> PathBuf {
    js::absolute(text(path)).into()
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    js::real_path(text(path)).map(PathBuf::from).map_err(io_error)
}

pub fn is_same_file(path: &Path, other: Option<&Path>) -> bool {
    js::is_same_file(text(path), other.map(text))
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    js::open(text(path)).map(Reader).map_err(io_error)
}

pub fn scratch() -> io::Result<impl Read + Write + Seek> {
    Ok(Cursor::new(Vec::new()))
}

pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    js::write_whole(text(path), bytes, existing == Existing::Replace).map_err(io_error)
}

/// Of a file descriptor.
struct Reader(i32);

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        js::read(self.0, buffer).map_err(io_error)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        if self.0 != STANDARD_INPUT {
            js::close(self.0);
        }
    }
}

/// It shows nothing.
pub struct Progress;

impl Progress {
    pub fn new(_steps: u32, _unit: &str) -> Self {
        Self
    }

    pub fn step(&self) {}

    pub fn set(&self, _steps: u32) {}
}
