//! Any bytes are a program or are given up, and a program survives both its forms.
#![no_main]

use tickscope::games::megazeux::robotic::language::{bytecode, parse, print};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(program) = bytecode::read(bytes) {
        assert_eq!(parse(&print(&program)).ok().as_ref(), Some(&program));
        assert_eq!(bytecode::read(&bytecode::write(&program)), Some(program));
    }
});
