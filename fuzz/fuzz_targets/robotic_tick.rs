//! Any commands with any arguments run or stop with a cause, in a world of any version.
#![no_main]

mod exercise;
#[path = "../../tests/support/programs.rs"]
mod programs;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::exercise(tickscope::games::parse(&programs::scene_of(bytes)).unwrap());
});
