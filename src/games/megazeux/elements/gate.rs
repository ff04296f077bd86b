//! The Gate opens to a touch, and shuts by itself.

use crate::games::megazeux::prelude::*;

pub const LOCKED: Part = Part::switch("locked", "Locked", 0);
/// Of an Open Gate. It stands still while anything is in the gateway.
pub const TIMER: Part = Part::byte("timer", "Timer");

const OPEN_TICKS: u8 = 22;

pub fn touch(game: &mut Tick, here: Place, gate: Layer) {
    if gate.param == 0 {
        game.say("You open the gate.");
    } else if game.player.keys.spend(gate.color) {
        game.say("You unlock and open the gate.");
    } else {
        game.refuse(here, why!("This Gate is locked, and the player has no key of its colour."));
        game.play(Sound::GateLocked);
        return game.say("The gate is locked!");
    }
    game.turn_into(here, Id::OpenGate, OPEN_TICKS, why!("The player opened this Gate."));
    game.play(Sound::GateOpened);
}

pub fn act(game: &mut Tick, here: Place, timer: u8) {
    if let Some(timer) = timer.checked_sub(1) {
        game.advance(here, timer, why!("This Open Gate's timer fell to {timer}."));
    } else {
        game.turn_into(here, Id::Gate, 0, why!("This Open Gate's timer ran out, so it shut."));
        game.play(Sound::GateClosed);
    }
}
