//! Any bytes are a scene or an error, and a scene's text reads back as the same scene.
#![no_main]

use tickscope::games::parse;
use tickscope::text::{decode, print};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(scene) = parse(&decode(bytes)) {
        assert_eq!(parse(&print(&scene)), Ok(scene));
    }
});
