//! The things whose turn only changes how they look: Ice, Lava, Energizer, Life and Whirlpool.

use crate::games::megazeux::prelude::*;

pub const FRAME: Part = Part::byte("frame", "Frame");

const LAVA_PAUSE_CHANCE: u8 = 20;

pub fn glint(game: &mut Tick, here: Place, frame: u8) {
    if frame != 0 {
        return show_next(game, here, frame, 3);
    }
    let roll = game.roll(256);
    game.advance(here, u8::from(roll == 0), why!("This Ice rolled {roll} of 256 (glints on 0)."));
}

pub fn bubble(game: &mut Tick, here: Place, frame: u8) {
    let roll = game.roll(256);
    let frame = if roll < LAVA_PAUSE_CHANCE { frame } else { next_frame(frame, 2) };
    let why = why!(
        "This Lava rolled {roll} of 256 (pauses below {LAVA_PAUSE_CHANCE}) and shows frame {frame}."
    );
    game.advance(here, frame, why);
}

pub fn pulse(game: &mut Tick, here: Place, frame: u8) {
    show_next(game, here, frame, 7);
}

pub fn sparkle(game: &mut Tick, here: Place, frame: u8) {
    show_next(game, here, frame, 3);
}

/// Each frame of a Whirlpool is an ID of its own, since its param names a board.
pub fn swirl(game: &mut Tick, here: Place, whirlpool: Layer) {
    let next = match whirlpool.id {
        Id::Whirlpool1 => Id::Whirlpool2,
        Id::Whirlpool2 => Id::Whirlpool3,
        Id::Whirlpool3 => Id::Whirlpool4,
        _ => Id::Whirlpool1,
    };
    game.routine(here, why!("This {} turned into {next}.", whirlpool.id));
    game.board.set_top(here, whirlpool.with_id(next));
}

pub fn show_next(game: &mut Tick, here: Place, frame: u8, last: u8) {
    let (id, frame) = (game.board.id(here), next_frame(frame, last));
    game.advance(here, frame, why!("This {id} went to frame {frame}."));
}
