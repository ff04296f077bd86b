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
pub fn read(game: &mut Tick, _: Place, scroll: Layer) -> Touched {
    game.play(Sound::Scroll);
    hook!(read_scroll(game, scroll) else show(game, scroll));
    Touched::Collect.only_if(scroll.id == Id::SCROLL)
}

fn show(game: &mut Tick, Layer { id, param, .. }: Layer) {
    if let Some(text) = game.board.scenery.scroll(param) {
        let line = |text| WindowLine { text: cp437::decode(text), centred: false, answer: None };
        let lines = text.strip_suffix(b"\r").unwrap_or(text).split(|&code| code == b'\r');
        game.open(Window::new(id.to_string(), lines.map(line).collect()));
    }
}
