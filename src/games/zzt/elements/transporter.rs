//! The Transporter carries what enters from behind to the first free exit along its step.

use crate::games::zzt::prelude::*;

const NORTHWARD: [u8; 4] = *b"^~^-";
const SOUTHWARD: [u8; 4] = *b"v_v-";
const WESTWARD: [u8; 4] = [b'(', b'<', b'(', 179];
const EASTWARD: [u8; 4] = [b')', b'>', b')', 179];
/// The original reads these from between its tables for north and for south.
const STILL: [u8; 4] = *b"^-v_";

/// The original divides by a cycle of 0, and strays with a negative one or a longer step.
pub fn glyph(transporter: &Stat, counter: i16) -> u8 {
    let phases = match transporter.step {
        Step { x: -1, .. } => WESTWARD,
        Step { x: 1, .. } => EASTWARD,
        Step::NORTH => NORTHWARD,
        Step::SOUTH => SOUTHWARD,
        Step::IDLE => STILL,
        _ => return b' ',
    };
    let phase = (counter as u16).checked_div(transporter.cycle.unsigned_abs()).unwrap_or(0);
    phases[usize::from(phase) % phases.len()]
}

pub fn tick(game: &mut Tick, transporter: Slot) {
    let pos = game[transporter].pos;
    game.redraw(pos);
}

pub fn touch(game: &mut Tick, pos: Pos) {
    carry(game, pos, game.keyboard.direction);
    game.keyboard.direction = Step::IDLE;
}

/// Tries to carry what comes into the transporter at this cell by this step.
pub fn carry(game: &mut Tick, pos: Pos, step: Step) {
    let faces =
        |game: &Tick, pos, step| game.board.stats.at(pos).filter(|&slot| game[slot].step == step);
    // With no direction, the original looks at the same cell for ever.
    let Some(transporter) = faces(game, pos, step).filter(|_| !step.is_idle()) else {
        return game.refuse(pos, Fact::TransporterFacesAway { step });
    };

    let cause = Cause::Transported { transporter: pos, step };
    let (mut exit, mut is_exit) = (pos + step, true);
    while game.id(exit) != Id::EDGE {
        if is_exit {
            game.make_way(exit, step, cause);
            if game.at(exit).is_walkable {
                game.shift(game[transporter].pos - step, exit, cause);
                return game.play(Sound::Transport);
            }
        }
        is_exit = game.id(exit) == Id::TRANSPORTER && faces(game, exit, -step).is_some();
        exit = exit + step;
    }
    game.refuse(pos, Fact::TransporterHasNoExit { step });
}
