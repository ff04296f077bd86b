//! GIFs and PNGs, decoded and compared with the framebuffer.

#[path = "../support/mod.rs"]
mod support;

mod callouts;
mod command;
mod decode;
mod framing;
mod limits;
mod timing;
mod words;

use tickscope::clip::{Clip, ClipError, Recorder, Request};

const FOREST: &str = "game megazeux
title Fire crosses a forest
seed 42
legend T tree
legend ^ fire
board
TTTTTTTT
TT^TT.TT
TTTTT..T
end
";

/// The player walks into Fire, which costs health and shows a message.
const BURNT_FEET: &str = "game megazeux
set fire-burns-forever on
size 12 3
put 1 1 player
put 2 1 fire
input 3 right
input 4 none
";

/// Ticks 0 to `last`, pixel for pixel.
fn up_to(last: u32) -> Request {
    Request { last: Some(last), scale: Some(1), ..Request::default() }
}

fn try_record(scene: &str, request: Request) -> Result<Clip, ClipError> {
    Recorder::new(support::start(scene), request)?.finish()
}

#[track_caller]
fn record(scene: &str, request: Request) -> Clip {
    try_record(scene, request).unwrap()
}
