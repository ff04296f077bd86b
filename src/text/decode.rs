//! A saved file's bytes as text, in whichever encoding an editor chose.

/// UTF-8, UTF-16 with or without its mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, ..] | [1..=u8::MAX, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=u8::MAX, 0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), String::from),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

#[cfg(feature = "files")]
fn windows_1252(bytes: &[u8]) -> String {
    encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
}

/// The embed does without the library. Latin-1 differs only in some punctuation.
#[cfg(not(feature = "files"))]
fn windows_1252(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
