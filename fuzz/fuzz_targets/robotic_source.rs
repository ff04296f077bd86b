//! Any bytes are a program or a mistake with its place, and a program prints as itself.
#![no_main]

use tickscope::games::megazeux::robotic::language::{bytecode, parse, print};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    match parse(source) {
        Ok(program) => {
            assert_eq!(parse(&print(&program)).ok().as_ref(), Some(&program));
            assert_eq!(bytecode::read(&bytecode::write(&program)), Some(program));
        }
        Err(mistake) => assert!(mistake.line > 0 && mistake.column > 0),
    }
});
