//! Ice: the player repeats their last step on it, until something stops them.

use crate::games::megazeux::prelude::*;

pub const ICE: Definition = Definition {
    color: 59,
    glyph: Glyph::Frames(look::ICE, FRAME.bits),
    traits: &[Floor, Quenching],
    parts: &[FRAME],
    turn: Turn::FullSpeed(glint),
    stand: Some(slide),
    ..Definition::new("ice", "Ice", Shelf::Terrain)
};

fn glint(game: &mut Tick, here: Place, ice: Layer) {
    if ice.param != 0 {
        return game.show_next_frame(here, ice, 3);
    }
    let roll = game.roll(256);
    game.advance(here, u8::from(roll == 0), Cause::MayGlint { roll });
}

fn slide(game: &mut Tick, _: Id) {
    if game.board.last_step.is_some_and(|onward| !player::walk(game, onward, Motive::Slid)) {
        game.board.last_step = None;
    }
}
