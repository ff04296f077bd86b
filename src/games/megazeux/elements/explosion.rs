//! The Explosion grows by putting smaller ones beside it, then burns through four stages.

use super::fire;
use crate::games::megazeux::board::Remains;
use crate::games::megazeux::prelude::*;

pub const EXPLOSION: Definition = Definition {
    color: 239,
    param: 32,
    glyph: Glyph::Fixed(177),
    colors: Some((look::EXPLOSION_COLORS, STAGE.bits)),
    damage: 5,
    traits: &[Harmful],
    parts: &[SIZE, STAGE],
    turn: Turn::FullSpeed(act),
    ..Definition::new("explosion", "Explosion", Shelf::Hazards)
};

const STAGE: Part = Part::number("stage", "Stage", 0..=3);
pub const SIZE: Part = Part::number("size", "Size", 4..=7);

const LAST_STAGE: u8 = 3;
/// What a blast detonates goes up with this size, whatever its own strength.
const CHAIN_SIZE: u8 = 4;

pub fn of_size(size: u8) -> Layer {
    Layer::new(Id::EXPLOSION, 0, SIZE.with(0, size))
}

/// Turns a thing into an Explosion.
pub fn ignite(game: &mut Tick, here: Place, size: u8, trigger: Trigger) {
    game.turn_into(here, Id::EXPLOSION, SIZE.with(0, size), Cause::Ignited { trigger, size });
}

/// As `ignite`, with the bang.
pub fn set_off(game: &mut Tick, here: Place, size: u8, trigger: Trigger) {
    ignite(game, here, size, trigger);
    game.play(Sound::Explosion);
}

pub fn will_grow(param: u8) -> bool {
    STAGE.of(param) == 0 && SIZE.is_set(param)
}

fn act(game: &mut Tick, here: Place, Layer { mut param, .. }: Layer) {
    let stage = STAGE.of(param);
    if stage == LAST_STAGE {
        return end(game, here);
    }
    if will_grow(param) {
        param = SIZE.lowered(param);
        for direction in Direction::SPREADING {
            if let Some(there) = game.board.next(here, direction)
                && game.answers(Event::Bombed, there, Some(here))
            {
                blast(game, there, direction.opposite(), SIZE.of(param));
            }
        }
    }
    let param = STAGE.raised(param);
    game.advance(here, param, Cause::ExplosionAged { stage: STAGE.of(param) });
}

fn blast(game: &mut Tick, there: Place, from: Direction, size: u8) {
    let Layer { id, param, .. } = game.board.top(there);
    let blow = Blow::Blast { from, id };
    let (size, damage) = match game.board.model(id).when_blasted().of(param) {
        Fate::Destroyed => (size, Damage::Destroyed),
        Fate::Detonated => (CHAIN_SIZE, Damage::SetOff),
        Fate::SetOff(own_size) => (own_size.of(param), Damage::SetOff),
        Fate::Wounded(hits) => return game.alter(there, hits.lowered(param), Cause::Wounded(blow)),
        _ if game.board.is(id, Floor) => (size, Damage::Covered),
        _ if id == Id::PLAYER => return player::hurt(game, Id::EXPLOSION, Harm::Blow(blow)),
        _ if id == Id::EXPLOSION => return,
        _ => {
            game.refuse(there, Cause::Withstood(blow));
            return hook!(tell_at(game, there, b"bombed"));
        }
    };
    if damage != Damage::Covered {
        game.board.take(there);
    }
    game.put(there, of_size(size), Cause::Engulfed { blow, damage, size });
}

fn end(game: &mut Tick, here: Place) {
    let floor = game.board.under(here).id;
    if floor.is(Quenching) || floor.is(Entrance) || floor == Id::GOOP {
        return game.take(here, Cause::EndedOn { floor });
    }
    let remains = game.board.settings.explosions_leave;
    let cause = Cause::Ended { remains };
    match remains {
        Remains::Space => game.take(here, cause),
        Remains::Ash => game.replace(here, fire::ash_of(game.board.top(here)), cause),
        Remains::Fire => game.turn_into(here, Id::FIRE, 0, cause),
    }
}
