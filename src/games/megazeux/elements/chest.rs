//! The Chest gives up its contents once.

use super::potion;
use crate::games::megazeux::prelude::*;
use crate::games::megazeux::settings::ChestAnswer;
use crate::ruleset::{Window, WindowLine};

pub const CHEST: Definition = Definition {
    color: 6,
    glyph: Glyph::Fixed(160),
    parts: &[CONTENTS, VALUE],
    touch: Some(touch),
    blasted: Fate::Destroyed,
    ..Definition::new("chest", "Chest", Shelf::Items)
};

#[rustfmt::skip]
const CONTENTS: Part = Part::number("contents", "Contents", 0..=3).named(&[
    "empty", "key", "coins", "lives", "ammo", "gems", "health", "potion", "ring", "low-bombs",
    "high-bombs",
]);
/// A key's colour, an effect's number, a count of lives, or any other amount in fives.
const VALUE: Part = Part::number("value", "Value", 4..=7);

const EMPTY: u8 = 0;
const KEY: u8 = 1;
const COINS: u8 = 2;
const LIVES: u8 = 3;
const AMMO: u8 = 4;
const GEMS: u8 = 5;
const HEALTH: u8 = 6;
const POTION: u8 = 7;
const RING: u8 = 8;
const LOW_BOMBS: u8 = 9;
const HIGH_BOMBS: u8 = 10;

const YES: u16 = 1;
const NO: u16 = 2;

fn touch(game: &mut Tick, here: Place, chest: Layer) -> Touched {
    let contents = CONTENTS.of(chest.param);
    if contents == EMPTY {
        game.play(Sound::EmptyChest);
        return Touched::Stay;
    }
    game.play(Sound::Chest);
    if hand_over(game, contents, VALUE.of(chest.param)) {
        game.alter(here, EMPTY, Cause::ChestEmptied);
    } else {
        game.refuse(here, Cause::ChestLeft);
    }
    Touched::Stay
}

/// Gives whether the player took the contents.
fn hand_over(game: &mut Tick, contents: u8, value: u8) -> bool {
    let amount = if contents == LIVES { value } else { 5 * value };
    let text = match contents {
        KEY if game.player.keys.add(value) => "Inside the chest you find a key.",
        KEY => {
            game.say("Inside the chest is a key, but you can't carry any more keys!");
            return false;
        }
        COINS => {
            gain(&mut game.player.coins, amount);
            gain(&mut game.player.score, amount);
            "Inside the chest you find # coins."
        }
        LIVES => {
            player::add_lives(game, amount);
            match amount {
                0 | 1 => "Inside the chest you find 1 free life.",
                _ => "Inside the chest you find # free lives.",
            }
        }
        AMMO => {
            gain(&mut game.player.ammo, amount);
            "Inside the chest you find # rounds of ammo."
        }
        GEMS => {
            gain(&mut game.player.gems, amount);
            gain(&mut game.player.score, amount);
            "Inside the chest you find # gems."
        }
        HEALTH => {
            player::heal(game, amount);
            "Inside the chest you find # health."
        }
        LOW_BOMBS => {
            gain(&mut game.player.low_bombs, amount);
            "Inside the chest you find # low strength bombs."
        }
        HIGH_BOMBS => {
            gain(&mut game.player.high_bombs, amount);
            "Inside the chest you find # high strength bombs."
        }
        POTION => return offer(game, "The chest holds a potion. Drink it?", value),
        RING => return offer(game, "The chest holds a ring. Wear it?", value),
        _ => return true,
    };
    game.say_with(text, [amount, 0]);
    true
}

fn offer(game: &mut Tick, question: &str, effect: u8) -> bool {
    let accepts = match game.settings.chest_answer {
        ChestAnswer::Yes => true,
        ChestAnswer::No => false,
        ChestAnswer::Ask => {
            let line =
                |text: &str, answer| WindowLine { text: text.into(), centred: false, answer };
            let lines = vec![line(question, None), line("Yes", Some(YES)), line("No", Some(NO))];
            game.open(Window::new("Chest".into(), lines)) == YES
        }
    };
    if accepts {
        potion::take_effect(game, effect);
    }
    accepts
}
