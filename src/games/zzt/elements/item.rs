//! What the player picks up: Ammo, Gems, Torches and Energizers.

use crate::games::zzt::actions::Hint;
use crate::games::zzt::inventory::add;
use crate::games::zzt::oop;
use crate::games::zzt::prelude::*;

const SHOTS: i16 = 5;
const GEM_POINTS: i16 = 10;
const ENERGIZER_TICKS: i16 = 75;

pub fn take_ammo(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.ammo, SHOTS);
    game.clear_unseen(pos, why!("The player took {SHOTS} shots"));
    game.play(Sound::Ammo);
    game.hint(Hint::Ammo);
}

pub fn take_gem(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.gems, 1);
    add(&mut game.inventory.health, 1);
    add(&mut game.inventory.score, GEM_POINTS);
    game.clear_unseen(pos, why!("The player took it for 1 health and {GEM_POINTS} points"));
    game.play(Sound::Gem);
    game.hint(Hint::Gem);
}

pub fn take_torch(game: &mut Tick, pos: Pos) {
    add(&mut game.inventory.torches, 1);
    game.clear(pos, why!("The player took it"));
    game.play(Sound::Torch);
    game.hint(Hint::Torch);
}

pub fn take_energizer(game: &mut Tick, pos: Pos) {
    game.clear(pos, why!("The player took it and is energized for {ENERGIZER_TICKS} turns"));
    game.inventory.energizer_ticks = ENERGIZER_TICKS;
    game.play(Sound::Energizer);
    game.hint(Hint::Energizer);
    oop::send(game, PLAYER, b"ALL:ENERGIZE");
}
