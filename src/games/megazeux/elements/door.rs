//! A Door swings aside in two steps, waits, and swings back.

use crate::games::megazeux::direction::Direction::{East, North, South, West};
use crate::games::megazeux::prelude::*;

pub const ORIENTATION: Part =
    Part::switch("orientation", "Orientation", 0).named(&["horizontal", "vertical"]);
pub const OPENS: Part = Part::number("opens", "Opens to the", 1..=2).named(&[
    "northwest",
    "northeast",
    "southwest",
    "southeast",
]);
/// Of a shut Door.
pub const LOCKED: Part = Part::switch("locked", "Locked", 3);
pub const PHASE: Part =
    Part::number("phase", "Phase", 3..=4).named(&["opening", "open", "lingering", "closing"]);
pub const WAIT: Part = Part::number("wait", "Wait", 5..=7);
/// The orientation and the way it opens.
const KIND: Part = Part::number("kind", "Kind", 0..=2);
/// The kind and the phase, which pick an Open Door's glyph.
pub const POSE: Part = Part::number("pose", "Pose", 0..=4);

/// The two steps by which a Door opens.
fn swing(param: u8) -> (Direction, Direction) {
    let ways = [(North, West), (North, East), (South, West), (South, East)];
    let (vertical, horizontal) = ways[usize::from(OPENS.of(param))];
    if ORIENTATION.is_set(param) { (horizontal, vertical) } else { (vertical, horizontal) }
}

pub fn touch(game: &mut Tick, here: Place, door: Layer) {
    if !LOCKED.is_set(door.param) {
        game.say("You open the door.");
    } else if game.player.keys.spend(door.color) {
        game.say("You unlock and open the door.");
    } else {
        game.refuse(here, why!("This Door is locked, and the player has no key of its colour."));
        game.play(Sound::DoorStuck);
        return game.say("The door is locked!");
    }

    let kind = KIND.of(door.param);
    game.turn_into(here, Id::OpenDoor, kind, why!("The player opened this Door."));
    let heading = Heading::new(swing(kind).0, "it is opening");
    if movement::step(game, here, heading, Gait::GRINDING) == Step::Blocked {
        game.say("The door is blocked from opening!");
        game.play(Sound::DoorStuck);
        game.turn_into(here, Id::Door, kind, why!("This Door had no room to open, so it shut."));
    } else {
        game.play(Sound::DoorOpened);
        player::locate(game);
    }
}

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let (first, second) = swing(param);
    let phases =
        [(1, Some(second)), (7, None), (7, Some(second.opposite())), (1, Some(first.opposite()))];
    let phase = usize::from(PHASE.of(param));
    let (wait, direction) = phases[phase];
    if WAIT.of(param) != wait {
        let why = why!("This Open Door waited: {} of {wait}.", WAIT.of(WAIT.raised(param)));
        return game.advance(here, WAIT.raised(param), why);
    }

    if phase == phases.len() - 1 {
        game.turn_into(here, Id::Door, KIND.of(param), why!("This Open Door swung shut."));
    } else {
        game.advance(here, PHASE.raised(WAIT.cleared(param)), why!("This Open Door's wait ended."));
    }
    let heading = Heading::new(direction, "it is swinging");
    if direction.is_some() && movement::step(game, here, heading, Gait::GRINDING) == Step::Blocked {
        game.turn_into(here, Id::OpenDoor, param, why!("This door was blocked, and will retry."));
    }
}
