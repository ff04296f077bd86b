//! Ammo: five shots.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::inventory::add;
use crate::games::zzt::prelude::*;

const SHOTS: i16 = 5;

pub fn touch(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.ammo, SHOTS);
    game.clear_unseen(pos, Cause::TookAmmo { shots: SHOTS });
    game.play(Sound::Ammo);
    game.hint(Hint::Ammo);
}
