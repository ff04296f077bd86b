//! Bullets, and the Ricochets that turn them.

use super::creature::{SPARE_HIT, is_scored};
use super::{dragon, explosion, eye, ghost, mine, runner, slime};
use crate::games::megazeux::direction::Direction::{East, North, South, West};
use crate::games::megazeux::look::BULLET_COLORS;
use crate::games::megazeux::prelude::*;

pub const DIRECTION: Part = Part::direction(0..=1);
pub const SIDE: Part = Part::number("side", "Side", 2..=3).named(&["player", "neutral", "enemy"]);
/// Of a Ricochet Panel.
pub const SLANT: Part = Part::byte("slant", "Slant").named(&["backslash", "slash"]);

const SLASH: u8 = 1;
const SCORE_FOR_A_HIT: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side(u8);

impl Side {
    pub const PLAYER: Self = Self(0);
    pub const NEUTRAL: Self = Self(1);
    pub const ENEMY: Self = Self(2);

    fn as_set(self, game: &Tick) -> Self {
        let is_neutral = self == Self::ENEMY && game.settings.enemy_bullets_hurt_enemies;
        if is_neutral { Self::NEUTRAL } else { self }
    }

    fn a_bullet(self) -> &'static str {
        match self {
            Self::PLAYER => "A player's Bullet",
            Self::ENEMY => "An enemy Bullet",
            _ => "A neutral Bullet",
        }
    }
}

/// A Bullet moves by vanishing and being shot again.
pub fn act(game: &mut Tick, here: Place, param: u8) {
    let direction = Direction::from_bits(DIRECTION.of(param));
    game.take(here, why!("This Bullet flew on {direction}."));
    shoot(game, here, direction, Side(SIDE.of(param)));
}

pub fn shoot(game: &mut Tick, start: Place, aim: Direction, side: Side) {
    let (mut from, mut direction, mut side) = (start, aim, side.as_set(game));
    while let Some(there) = game.board.next(from, direction) {
        let target = game.board.top(there);
        direction = match target.id {
            Id::Ricochet => direction.opposite(),
            Id::RicochetPanel if target.param == SLASH => {
                [East, West, North, South][direction as usize]
            }
            Id::RicochetPanel => [West, East, South, North][direction as usize],
            id if id.is(Floor) => {
                let param = SIDE.with(direction as u8, side.0);
                let bullet = Layer::new(Id::Bullet, game.look.get(BULLET_COLORS, side.0), param);
                return game.put(
                    there,
                    bullet,
                    why!("{} flew in, going {direction}.", side.a_bullet()),
                );
            }
            _ => return strike(game, there, side),
        };
        let why =
            why!("{} met this {}, and left {direction} as neutral.", side.a_bullet(), target.id);
        game.routine(there, why);
        game.play(Sound::Ricochet);
        (from, side) = (there, Side::NEUTRAL);
        // Every turn can be retraced, so an endless path leads back to its start.
        if (from, direction) == (start, aim) {
            game.halt = Some("MegaZeux would crash here: a Bullet ricochets for ever");
            return;
        }
    }
}

/// What a bullet does to a thing that is neither a floor nor a Ricochet.
pub fn strike(game: &mut Tick, there: Place, side: Side) {
    let side = side.as_set(game);
    let Layer { id, param, .. } = game.board.top(there);
    let hit = why!("{} hit this {id}", side.a_bullet());
    if side == Side::PLAYER && is_scored(id) {
        player::gain(&mut game.player.score, SCORE_FOR_A_HIT);
    }
    let spare_hits = match id {
        Id::Breakaway | Id::CustomBreak | Id::Gem | Id::MagicGem | Id::Bullet => None,
        Id::Mine => return explosion::set_off(game, there, mine::SIZE.of(param), hit),
        Id::Player if side != Side::PLAYER => return player::hurt(game, Id::Bullet, hit),
        // QUIRK(enemy_bullets_wound_fish_spiders_and_bears): these three lack the check that
        // spares other creatures. Evidence: the recording elements/shoot-each-4.
        Id::Fish | Id::Spider | Id::Bear => Some(SPARE_HIT),
        _ if id.is(Creature) && side == Side::ENEMY => {
            return game.refuse(there, why!("{}, but Enemy bullets hurt enemies is off.", hit()));
        }
        Id::Eye => return explosion::set_off(game, there, eye::SIZE.of(param), hit),
        Id::Runner => Some(runner::SPARE_HITS),
        Id::Dragon => Some(dragon::SPARE_HITS),
        Id::Slime if !slime::INVINCIBLE.is_set(param) => None,
        Id::Ghost if !ghost::INVINCIBLE.is_set(param) => None,
        _ if is_scored(id) => None,
        _ => return game.refuse(there, why!("{}, and did no harm.", hit())),
    };
    if let Some(spare) = spare_hits.filter(|spare| spare.is_set(param)) {
        game.alter(there, spare.lowered(param), why!("{} and cost it a spare hit.", hit()));
        game.play(Sound::Wounded);
    } else {
        game.take(there, why!("{} and destroyed it.", hit()));
        game.play(Sound::Destroyed);
    }
}
