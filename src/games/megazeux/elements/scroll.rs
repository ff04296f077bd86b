//! The Scroll shows the text of a scene's `scroll` block, and is gone.

use crate::games::megazeux::prelude::*;
use crate::ruleset::{Window, WindowLine};
use crate::screen::cp437;

pub const SCROLL: Definition = Definition {
    color: 15,
    param: 1,
    glyph: Glyph::Fixed(232),
    traits: &[Pushable],
    parts: &[NUMBER],
    touch: Some(read),
    ..Definition::new("scroll", "Scroll", Shelf::Objects)
};

/// No time passes while the window is open. Without a text there is only the sound.
pub fn read(game: &mut Tick, _: Place, Layer { id, param, .. }: Layer) -> Touched {
    game.play(Sound::Scroll);
    if let Some(text) = game.board.scenery.scroll(param) {
        let line = |text| WindowLine { text: cp437::decode(text), centred: false, answer: None };
        let lines = text.strip_suffix(b"\r").unwrap_or(text).split(|&code| code == b'\r');
        game.open(Window { title: id.to_string(), lines: lines.map(line).collect() });
    }
    Touched::Collect.only_if(id == Id::SCROLL)
}
