//! Any text is a link or an error, and any text survives being packed into one.
#![no_main]

use tickscope::link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = Link::read(text) {
        assert_eq!(Link::read(&link.fragment()), Ok(link));
    }
    let link = Link { text: text.into(), tick: 0, hash: 0 };
    assert_eq!(Link::read(&link.fragment()), Ok(link));
});
