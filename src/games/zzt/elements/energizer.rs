//! The Energizer. While it lasts, creatures flee, and their attacks and shots do no harm.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::inventory::count_down;
use crate::games::zzt::oop;
use crate::games::zzt::prelude::*;

const TICKS: i16 = 75;

pub fn touch(game: &mut Tick, pos: Pos) {
    game.clear(pos, Cause::TookEnergizer { ticks: TICKS });
    game.inventory.energizer_ticks = TICKS;
    game.play(Sound::Energizer);
    game.hint(Hint::Energizer);
    oop::send(game, PLAYER, b"ALL:ENERGIZE");
}

pub fn drain(game: &mut Tick, bearer: Pos) {
    if count_down(&mut game.inventory.energizer_ticks) {
        game.changed(bearer, Fact::EnergizerWoreOff);
        game.board.set_color(bearer, Tile::PLAYER.color);
        game.redraw(bearer);
    }
}
