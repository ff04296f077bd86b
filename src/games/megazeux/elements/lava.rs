//! Lava bubbles, and burns a player who stands on it.

use crate::games::megazeux::prelude::*;

pub const LAVA: Definition = Definition {
    color: 76,
    glyph: Glyph::Frames(look::LAVA, FRAME.bits),
    damage: 100,
    traits: &[Floor, Quenching],
    parts: &[FRAME],
    turn: Turn::HalfSpeed(bubble),
    stand: Some(burn),
    ..Definition::new("lava", "Lava", Shelf::Terrain)
};

const PAUSE_CHANCE: u8 = 20;

fn bubble(game: &mut Tick, here: Place, lava: Layer) {
    let roll = game.roll(256);
    let frame = if roll < PAUSE_CHANCE { lava.param } else { next_frame(lava.param, 2) };
    game.advance(here, frame, Cause::Bubbled { roll, pause: PAUSE_CHANCE, frame });
}

fn burn(game: &mut Tick, lava: Id) {
    if game.player.firewalker > 0 {
        return game.refuse(game.player.place, Cause::Firewalked { floor: lava });
    }
    game.play(Sound::Lava);
    game.say("Augh!");
    player::damage_by(game, lava, Harm::StoodOn(lava));
}
