//! Whatever the parser accepts can be run, explained, inspected and drawn.
#![no_main]

mod exercise;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(scene) = tickscope::games::parse(text) {
        exercise::exercise(scene);
    }
});
