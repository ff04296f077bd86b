//! The Object runs its program, then walks. P1 is its glyph, and P2 locks it.

use crate::games::zzt::oop;
use crate::games::zzt::prelude::*;

/// Gets the events of objects that have no stat.
const STAND_IN: Slot = 1;

pub fn tick(game: &mut Tick, object: Slot) {
    if game[object].code_position >= 0 {
        oop::run(game, object, oop::UNTITLED);
    }
    // QUIRK(dead_object_walks_its_heir): after `#die` the slot holds the next stat, which takes
    // this step in its own direction. Evidence: oop/die-walking.
    let Stat { pos, step, .. } = game[object];
    if step.is_idle() {
        return;
    }
    match game.id(pos + step) {
        id if game.nature(id).is_walkable => {
            game.move_stat(object, pos + step, Cause::Walking { step })
        }
        obstacle => oop::send_event(game, object, b"THUD", Cause::Thud { obstacle, step }),
    }
}

/// Gives an event to the object or scroll in a cell.
pub fn notify(game: &mut Tick, pos: Pos, event: &[u8], cause: Cause) {
    match game.board.stats.at(pos) {
        Some(slot) => oop::send_event(game, slot, event, cause),
        None => {
            // QUIRK(statless_object_passes_events_to_slot_1): "no stat" is -1, and an event goes
            // to the slot's negative. The lock is ignored. Evidence: oop/statless-object.
            game.refuse(pos, Fact::StandInNotified { cause });
            oop::send(game, STAND_IN, event);
        }
    }
}
