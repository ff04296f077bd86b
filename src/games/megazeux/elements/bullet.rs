//! The Bullet, and what it does to each thing that it hits.

use super::{explosion, ricochet};
use crate::games::megazeux::prelude::*;

pub const BULLET: Definition = Definition {
    color: 15,
    param: 4,
    glyph: Glyph::Frames(look::BULLET, Bits::ALL),
    damage: 10,
    parts: &[DIRECTION, SIDE],
    turn: Turn::FullSpeed(act),
    touch: Some(|_, _, _| Touched::Stay),
    shot: Fate::Destroyed,
    blasted: Fate::Destroyed,
    ..Definition::new("bullet", "Bullet", Shelf::Hazards)
};

const DIRECTION: Part = Part::direction(0..=1);
const SIDE: Part = Part::number("side", "Side", 2..=3).named(&["player", "neutral", "enemy"]);

const SCORE_FOR_A_HIT: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(u8);

impl Side {
    pub const PLAYER: Self = Self(0);
    pub const NEUTRAL: Self = Self(1);
    pub const ENEMY: Self = Self(2);

    #[cfg(feature = "robotic")]
    pub fn at_most_enemy(number: u8) -> Self {
        Self(number.min(Self::ENEMY.0))
    }

    fn as_set(self, game: &Tick) -> Self {
        let is_neutral = self == Self::ENEMY && game.settings.enemy_bullets_hurt_enemies;
        if is_neutral { Self::NEUTRAL } else { self }
    }
}

/// A Bullet moves by vanishing and being shot again.
fn act(game: &mut Tick, here: Place, bullet: Layer) {
    let direction = Direction::from_bits(DIRECTION.of(bullet.param));
    game.take(here, Cause::FlewOn { direction });
    fly(game, here, bullet, direction, Side(SIDE.of(bullet.param)));
}

pub fn shoot(game: &mut Tick, from: Place, aim: Direction, side: Side) {
    fly(game, from, Layer::new(Id::BULLET, 0, 0), aim, side);
}

fn fly(game: &mut Tick, start: Place, bullet: Layer, aim: Direction, side: Side) {
    let (mut from, mut direction, mut side) = (start, aim, side.as_set(game));
    while let Some(there) = game.board.next(from, direction) {
        if game.board.is(game.board.id(there), Floor) {
            let color = game.look.get(look::BULLET_COLORS, side.0);
            let bullet = Layer { color, ..bullet.with_param(SIDE.with(direction as u8, side.0)) };
            return game.put(there, bullet, Cause::FlewIn { side, direction });
        }
        if !game.answers(Event::Shot, there, None) {
            return;
        }
        let target = game.board.top(there);
        let Some(turned) = ricochet::turn(target, direction) else {
            let side = side.as_set(game);
            if !hook!(shoot(game, there, direction, side) else false) {
                strike(game, there, side);
            }
            return;
        };
        direction = turned;
        game.routine(there, Cause::Ricocheted { side, id: target.id, direction });
        game.play(Sound::Ricochet);
        (from, side) = (there, Side::NEUTRAL);
        // Every turn can be retraced, so an endless path leads back to its start.
        if (from, direction) == (start, aim) {
            return game.halt(Halt::EndlessRicochet);
        } else if !game.spend_work() {
            return;
        }
    }
}

/// What a bullet does to a thing that is neither a floor nor a Ricochet.
pub fn strike(game: &mut Tick, there: Place, side: Side) {
    let side = side.as_set(game);
    let id = game.board.id(there);
    let (model, blow) = (game.board.model(id), Blow::Bullet { side, id });
    if side == Side::PLAYER && id.is(Creature) && !matches!(id, Id::SLIME | Id::GHOST) {
        gain(&mut game.player.score, SCORE_FOR_A_HIT);
    }
    if id == Id::PLAYER && side != Side::PLAYER {
        player::hurt(game, Id::BULLET, Harm::Blow(blow));
        return hook!(tell_all(game, b"playerhit"));
    }
    // QUIRK(enemy_bullets_wound_fish_spiders_and_bears): these three lack the check that
    // spares other creatures. Evidence: the recording elements/shoot-each-4.
    let is_ally = model.is(Creature) && !matches!(model, Id::FISH | Id::SPIDER | Id::BEAR);
    if is_ally && side == Side::ENEMY {
        return game.refuse(there, Cause::SparedAlly(blow));
    }
    if !injure(game, there, side) {
        game.refuse(there, Cause::Withstood(blow));
    }
}

/// Gives whether the thing came to any harm.
pub fn injure(game: &mut Tick, there: Place, side: Side) -> bool {
    let Layer { id, param, .. } = game.board.top(there);
    let blow = Blow::Bullet { side, id };
    match game.board.model(id).when_shot().of(param) {
        Fate::Destroyed => {
            game.take(there, Cause::Destroyed(blow));
            game.play(Sound::Destroyed);
        }
        Fate::Wounded(hits) => {
            game.alter(there, hits.lowered(param), Cause::Wounded(blow));
            game.play(Sound::Wounded);
        }
        Fate::SetOff(size) => explosion::set_off(game, there, size.of(param), Trigger::Blow(blow)),
        _ => return false,
    }
    true
}
