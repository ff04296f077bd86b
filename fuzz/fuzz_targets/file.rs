//! Any bytes are a game's file or an error, and what is imported runs.
#![no_main]

mod exercise;

use tickscope::formats::Choice;
use tickscope::games;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(contents) = games::files::open("", bytes) else { return };
    for file in contents.files {
        if let Ok(imported) = file.import(&Choice { board: file.start, ..Choice::default() }) {
            exercise::exercise(imported.simulation.scene().clone());
        }
    }
});
