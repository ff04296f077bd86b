//! The Gate opens to a touch, and shuts by itself.

use crate::games::megazeux::prelude::*;

pub const GATE: Definition = Definition {
    color: 8,
    glyph: Glyph::Fixed(22),
    parts: &[LOCKED],
    touch: Some(touch),
    ..Definition::new("gate", "Gate", Shelf::Passages)
};

pub const OPEN_GATE: Definition = Definition {
    aliases: &["opengate"],
    color: 8,
    glyph: Glyph::Fixed(196),
    traits: &[Floor],
    parts: &[TIMER],
    turn: Turn::FullSpeed(count_down),
    ..Definition::new("open-gate", "Open Gate", Shelf::Passages)
};

const LOCKED: Part = Part::switch("locked", "Locked", 0);
/// It stands still while anything is in the gateway.
const TIMER: Part = Part::byte("timer", "Timer");

const OPEN_TICKS: u8 = 22;

fn touch(game: &mut Tick, here: Place, gate: Layer) -> Touched {
    if gate.param == 0 {
        game.say("You open the gate.");
    } else if game.player.keys.spend(gate.color) {
        game.say("You unlock and open the gate.");
    } else {
        game.refuse(here, Cause::NoKey { id: Id::GATE });
        game.play(Sound::GateLocked);
        game.say("The gate is locked!");
        return Touched::Stay;
    }
    game.turn_into(here, Id::OPEN_GATE, OPEN_TICKS, Cause::Opened { id: Id::GATE });
    game.play(Sound::GateOpened);
    Touched::Stay
}

fn count_down(game: &mut Tick, here: Place, gate: Layer) {
    if let Some(timer) = gate.param.checked_sub(1) {
        game.advance(here, timer, Cause::GateCounted { timer });
    } else {
        game.turn_into(here, Id::GATE, 0, Cause::GateShut);
        game.play(Sound::GateClosed);
    }
}
