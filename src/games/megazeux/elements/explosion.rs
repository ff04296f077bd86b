//! Explosions. One grows by putting smaller ones beside it, then burns through four stages.

use super::{dragon, fire, ghost, mine, slime};
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::Remains;

pub const STAGE: Part = Part::number("stage", "Stage", 0..=3);
pub const SIZE: Part = Part::number("size", "Size", 4..=7);

const LAST_STAGE: u8 = 3;
/// What a volatile thing goes up with, whatever its own strength.
const CHAIN_SIZE: u8 = 4;

pub fn of_size(size: u8) -> Layer {
    Layer::new(Id::Explosion, 0, SIZE.with(0, size))
}

/// Turns a thing into an Explosion. The cause is a clause.
pub fn ignite(game: &mut Tick, here: Place, size: u8, cause: impl Why) {
    let why = why!("{}, so it became an Explosion of size {size}.", cause());
    game.turn_into(here, Id::Explosion, SIZE.with(0, size), why);
}

/// As `ignite`, with the bang.
pub fn set_off(game: &mut Tick, here: Place, size: u8, cause: impl Why) {
    ignite(game, here, size, cause);
    game.play(Sound::Explosion);
}

pub fn act(game: &mut Tick, here: Place, mut param: u8) {
    let stage = STAGE.of(param);
    if stage == LAST_STAGE {
        return end(game, here);
    }
    if stage == 0 && SIZE.is_set(param) {
        param = SIZE.lowered(param);
        for direction in Direction::SPREADING {
            if let Some(there) = game.board.next(here, direction) {
                blast(game, there, direction.opposite(), SIZE.of(param));
            }
        }
    }
    let param = STAGE.raised(param);
    game.advance(here, param, why!("This Explosion went to stage {}.", STAGE.of(param)));
}

fn blast(game: &mut Tick, there: Place, from: Direction, size: u8) {
    let Layer { id, param, .. } = game.board.top(there);
    let reached = why!("The Explosion to the {from} reached this {id}");
    let is_fragile = match id {
        Id::Slime => !slime::INVINCIBLE.is_set(param),
        Id::Ghost => !ghost::INVINCIBLE.is_set(param),
        Id::Dragon => !dragon::SPARE_HITS.is_set(param),
        _ => id.is(Fragile),
    };
    let (size, verb) = match id {
        _ if is_fragile => (size, "destroyed it"),
        _ if id.is(Volatile) => (CHAIN_SIZE, "set it off"),
        _ if id.is(Floor) => (size, "covered it"),
        Id::Mine => (mine::SIZE.of(param), "set it off"),
        Id::Player => return player::hurt(game, Id::Explosion, reached),
        Id::Dragon => {
            let why = why!("{} and cost it a spare hit.", reached());
            return game.alter(there, dragon::SPARE_HITS.lowered(param), why);
        }
        Id::Explosion => return,
        _ => return game.refuse(there, why!("{}, which withstands explosions.", reached())),
    };
    if is_fragile || !id.is(Floor) {
        game.board.take(there);
    }
    game.put(there, of_size(size), why!("{} and {verb}, with size {size}.", reached()));
}

fn end(game: &mut Tick, here: Place) {
    let under = game.board.under(here).id;
    if under.is(Quenching) || under.is(Entrance) || under == Id::Goop {
        return game.take(here, why!("This Explosion ended, and leaves nothing on {under}."));
    }
    let left = |what| why!("This Explosion ended, and Explosions leave is set to {what}.");
    match game.settings.explosions_leave {
        Remains::Space => game.take(here, left("space")),
        Remains::Ash => game.replace(here, fire::ash_of(game.board.top(here)), left("ash")),
        Remains::Fire => game.turn_into(here, Id::Fire, 0, left("fire")),
    }
}
