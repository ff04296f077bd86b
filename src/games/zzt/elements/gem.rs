//! The Gem is worth a point of health as well as its score.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::inventory::add;
use crate::games::zzt::prelude::*;

const POINTS: i16 = 10;

pub fn touch(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.gems, 1);
    add(&mut game.inventory.health, 1);
    add(&mut game.inventory.score, POINTS);
    game.clear_unseen(pos, Cause::TookGem { points: POINTS });
    game.play(Sound::Gem);
    game.hint(Hint::Gem);
}
