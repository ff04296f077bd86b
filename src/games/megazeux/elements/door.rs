//! A Door swings aside in two steps, waits, and swings back.

use crate::games::megazeux::direction::Direction::{East, North, South, West};
use crate::games::megazeux::prelude::*;

pub const DOOR: Definition = Definition {
    glyph: Glyph::Frames(look::DOOR, ORIENTATION.bits),
    parts: &[ORIENTATION, OPENS, LOCKED],
    touch: Some(touch),
    ..Definition::new("door", "Door", Shelf::Passages)
};

pub const OPEN_DOOR: Definition = Definition {
    aliases: &["opendoor"],
    glyph: Glyph::Frames(look::OPEN_DOOR, POSE),
    parts: &[ORIENTATION, OPENS, PHASE, WAIT],
    turn: Turn::FullSpeed(act),
    ..Definition::new("open-door", "Open Door", Shelf::Passages)
};

const OPENS: Part = Part::number("opens", "Opens to the", 1..=2).named(&[
    "northwest",
    "northeast",
    "southwest",
    "southeast",
]);
/// Of a shut Door.
const LOCKED: Part = Part::switch("locked", "Locked", 3);
const PHASE: Part =
    Part::number("phase", "Phase", 3..=4).named(&["opening", "open", "lingering", "closing"]);
const WAIT: Part = Part::number("wait", "Wait", 5..=7);
/// The orientation and the way it opens.
const KIND: Bits = Bits::new(0..=2);
/// The kind and the phase, which pick an Open Door's glyph.
const POSE: Bits = Bits::new(0..=4);

/// The two steps by which a Door opens.
fn swing(param: u8) -> (Direction, Direction) {
    let ways = [(North, West), (North, East), (South, West), (South, East)];
    let (vertical, horizontal) = ways[usize::from(OPENS.of(param))];
    if ORIENTATION.is_set(param) { (horizontal, vertical) } else { (vertical, horizontal) }
}

fn touch(game: &mut Tick, here: Place, door: Layer) -> Touched {
    if !LOCKED.is_set(door.param) {
        game.say("You open the door.");
    } else if game.player.keys.spend(door.color) {
        game.say("You unlock and open the door.");
    } else {
        game.refuse(here, Cause::NoKey { id: Id::DOOR });
        game.play(Sound::DoorStuck);
        game.say("The door is locked!");
        return Touched::Stay;
    }

    let kind = KIND.of(door.param);
    game.turn_into(here, Id::OPEN_DOOR, kind, Cause::Opened { id: Id::DOOR });
    let heading = Heading::new(swing(kind).0, Motive::Opening);
    if movement::step(game, here, heading, Gait::GRINDING) == Step::Blocked {
        game.say("The door is blocked from opening!");
        game.play(Sound::DoorStuck);
        game.turn_into(here, Id::DOOR, kind, Cause::DoorHadNoRoom);
    } else {
        game.play(Sound::DoorOpened);
        player::locate(game);
    }
    Touched::Stay
}

fn act(game: &mut Tick, here: Place, Layer { param, .. }: Layer) {
    let (first, second) = swing(param);
    let phases =
        [(1, Some(second)), (7, None), (7, Some(second.opposite())), (1, Some(first.opposite()))];
    let phase = usize::from(PHASE.of(param));
    let (wait, direction) = phases[phase];
    if WAIT.of(param) != wait {
        let waited = WAIT.raised(param);
        return game.advance(here, waited, Cause::DoorWaited { waited: WAIT.of(waited), wait });
    }

    if phase == phases.len() - 1 {
        game.turn_into(here, Id::DOOR, KIND.of(param), Cause::DoorShut);
    } else {
        game.advance(here, PHASE.raised(WAIT.cleared(param)), Cause::DoorWaitEnded);
    }
    let heading = Heading::new(direction, Motive::Swinging);
    if direction.is_some() && movement::step(game, here, heading, Gait::GRINDING) == Step::Blocked {
        game.turn_into(here, Id::OPEN_DOOR, param, Cause::DoorBlocked);
    }
}
