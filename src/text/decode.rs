//! A saved file's bytes as text, in whichever encoding an editor chose.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Where a few accents fit several code pages, a western domain makes it Windows-1252.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// A byte-order mark overrules the guess.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
