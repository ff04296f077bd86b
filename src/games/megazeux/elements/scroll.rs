//! Signs and Scrolls show the text of a scene's `scroll` block.

use crate::games::megazeux::prelude::*;
use crate::ruleset::{Window, WindowLine};
use crate::screen::cp437;

/// No time passes while the window is open. Without a text there is only the sound.
pub fn read(game: &mut Tick, Layer { id, param, .. }: Layer) {
    game.play(Sound::Scroll);
    if let Some((_, text)) = game.artwork.scrolls.iter().rfind(|(number, _)| *number == param) {
        let line = |text| WindowLine { text: cp437::decode(text), centred: false, answer: None };
        let lines = text
            .strip_suffix(b"\r")
            .unwrap_or(text)
            .split(|&code| code == b'\r')
            .map(line)
            .collect();
        game.open(Window { title: id.element().label.into(), lines });
    }
}
