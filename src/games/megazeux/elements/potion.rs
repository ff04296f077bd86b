//! The Potion, and its sixteen effects.

use super::{bomb, energizer, explosion};
use crate::games::megazeux::prelude::*;

pub const POTION: Definition = Definition {
    color: 11,
    glyph: Glyph::Fixed(150),
    traits: &[Pushable],
    parts: &[EFFECT],
    touch: Some(touch),
    ..Definition::new("potion", "Potion", Shelf::Items)
};

pub const EFFECT: Part = Part::byte("effect", "Effect").named(NAMES);

const SPELL_TICKS: i32 = 200;
const SCORE: i32 = 5;
const POISON: i32 = 10;
/// One cell in this many is struck by Blast and Avalanche.
const SCATTER: u8 = 18;
const BANISHED_DRAGON: u8 = 51;
const SUMMONED_DRAGON: Layer = Layer::new(Id::DRAGON, 4, 102);

macro_rules! effects {
    ($($effect:ident $name:literal $message:literal;)*) => {
        #[derive(Clone, Copy)]
        enum Effect {
            $($effect),*
        }

        const NAMES: &[&str] = &[$($name),*];
        const EFFECTS: &[(Effect, &str)] = &[$((Effect::$effect, $message)),*];
    };
}

effects! {
    Nothing "none" "* No effect *";
    Invincibility "invinco" "* Invinco *";
    Blast "blast" "* Blast *";
    Healing "healing" "* Healing *";
    GreatHealing "great-healing" "* Healing *";
    Poison "poison" "* Poison *";
    Blindness "blind" "* Blind *";
    KillEnemies "kill-enemies" "* Kill enemies *";
    Firewalking "firewalking" "* Firewalking *";
    Detonate "detonate" "* Detonate *";
    BanishDragons "banish-dragons" "* Banish dragons *";
    SummonDragons "summon-dragons" "* Summon dragons *";
    Avalanche "avalanche" "* Avalanche *";
    FreezeTime "freeze-time" "* Freeze time *";
    Wind "wind" "* Wind *";
    SlowTime "slow-time" "* Slow time *";
}

pub fn touch(game: &mut Tick, _: Place, potion: Layer) -> Touched {
    take_effect(game, potion.param);
    Touched::Collect
}

pub fn take_effect(game: &mut Tick, number: u8) {
    game.play(Sound::Potion);
    gain(&mut game.player.score, SCORE);
    let Some(&(effect, message)) = EFFECTS.get(usize::from(number)) else { return };
    game.say(message);
    match effect {
        Effect::Nothing => {}
        Effect::Invincibility => energizer::energize(game),
        Effect::Healing => player::heal(game, 10),
        Effect::GreatHealing => player::heal(game, 50),
        Effect::Poison => player::damage(game, POISON, Harm::Poisoned),
        Effect::Blindness => game.player.blind = SPELL_TICKS,
        Effect::Firewalking => game.player.firewalker = SPELL_TICKS,
        Effect::FreezeTime => game.player.freeze_time = SPELL_TICKS,
        Effect::Wind => game.player.wind = SPELL_TICKS,
        Effect::SlowTime => game.player.slow_time = SPELL_TICKS,
        _ => game.board.places().for_each(|place| enchant(game, place, effect)),
    }
}

#[cfg(feature = "robotic")]
pub fn avalanche(game: &mut Tick) {
    game.board.places().for_each(|place| enchant(game, place, Effect::Avalanche));
}

/// What an effect on the whole board does to one cell.
fn enchant(game: &mut Tick, place: Place, effect: Effect) {
    let Layer { id, param, .. } = game.board.top(place);
    let is_open_ground = game.board.is(id, Floor) && !id.is(Entrance);
    match effect {
        Effect::Blast if is_open_ground && game.roll(SCATTER.into()) == 0 => {
            let size = game.roll(5) + 2;
            game.put(place, explosion::of_size(size), Cause::BlastFell { sides: SCATTER, size });
        }
        Effect::Avalanche if is_open_ground && game.roll(SCATTER.into()) == 0 => {
            game.put(place, Layer::fresh(Id::BOULDER), Cause::BoulderFell { sides: SCATTER });
        }
        Effect::KillEnemies if id.is(Creature) => game.take(place, Cause::Killed { id }),
        Effect::Detonate if id == Id::BOMB => {
            let size = bomb::blast_size(bomb::STRENGTH.is_set(param));
            explosion::ignite(game, place, size, Trigger::Detonate);
        }
        Effect::BanishDragons if id == Id::DRAGON => {
            game.turn_into(place, Id::GHOST, BANISHED_DRAGON, Cause::Banished);
        }
        Effect::SummonDragons if id.is(Creature) => {
            game.replace(place, SUMMONED_DRAGON, Cause::Summoned { id });
        }
        _ => {}
    }
}
