//! The sixteen effects of Potions and Rings.

use super::{bomb, explosion};
use crate::games::megazeux::prelude::*;

pub const EFFECT: Part = Part::byte("effect", "Effect").named(NAMES);

pub const INVINCIBLE_TICKS: i32 = 113;
const SPELL_TICKS: i32 = 200;
const SCORE: i32 = 5;
const POISON: i32 = 10;
/// One cell in this many is struck by Blast and Avalanche.
const SCATTER: u16 = 18;
const BANISHED_DRAGON: u8 = 51;
const SUMMONED_DRAGON: Layer = Layer::new(Id::Dragon, 4, 102);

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

pub fn take_effect(game: &mut Tick, number: u8) {
    game.play(Sound::Potion);
    player::gain(&mut game.player.score, SCORE);
    let Some(&(effect, message)) = EFFECTS.get(usize::from(number)) else { return };
    game.say(message);
    match effect {
        Effect::Nothing => {}
        Effect::Invincibility => game.player.invincible = INVINCIBLE_TICKS,
        Effect::Healing => player::heal(game, 10),
        Effect::GreatHealing => player::heal(game, 50),
        Effect::Poison => player::damage(game, POISON, why!("The player was poisoned")),
        Effect::Blindness => game.player.blind = SPELL_TICKS,
        Effect::Firewalking => game.player.firewalker = SPELL_TICKS,
        Effect::FreezeTime => game.player.freeze_time = SPELL_TICKS,
        Effect::Wind => game.player.wind = SPELL_TICKS,
        Effect::SlowTime => game.player.slow_time = SPELL_TICKS,
        _ => game.board.places().for_each(|place| enchant(game, place, effect)),
    }
}

/// What an effect on the whole board does to one cell.
fn enchant(game: &mut Tick, place: Place, effect: Effect) {
    let Layer { id, param, .. } = game.board.top(place);
    let is_open_ground = id.is(Floor) && !id.is(Entrance);
    match effect {
        Effect::Blast if is_open_ground && game.roll(SCATTER) == 0 => {
            let size = game.roll(5) + 2;
            let why = why!("Blast rolled 0 of {SCATTER} here, and then a size of {size}.");
            game.put(place, explosion::of_size(size), why);
        }
        Effect::Avalanche if is_open_ground && game.roll(SCATTER) == 0 => {
            game.put(
                place,
                Layer::fresh(Id::Boulder),
                why!("Avalanche rolled 0 of {SCATTER} here."),
            );
        }
        Effect::KillEnemies if id.is(Creature) => {
            game.take(place, why!("Kill enemies destroyed this {id}."));
        }
        Effect::Detonate if id == Id::Bomb => {
            let size = bomb::blast_size(bomb::STRENGTH.is_set(param));
            explosion::ignite(game, place, size, why!("Detonate reached this Bomb"));
        }
        Effect::BanishDragons if id == Id::Dragon => {
            let why = why!("Banish dragons made a Ghost of this Dragon.");
            game.turn_into(place, Id::Ghost, BANISHED_DRAGON, why);
        }
        Effect::SummonDragons if id.is(Creature) => {
            game.replace(
                place,
                SUMMONED_DRAGON,
                why!("Summon dragons made a Dragon of this {id}."),
            );
        }
        _ => {}
    }
}
