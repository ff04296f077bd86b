//! The Duplicator copies the cell ahead to the cell behind. P1 is its phase and P2 its rate.

use crate::games::zzt::prelude::*;

const LAST_PHASE: u8 = 5;
const GLYPHS: [u8; LAST_PHASE as usize + 1] = [250, 250, 249, 248, b'o', b'O'];

pub fn glyph(duplicator: &Stat) -> u8 {
    *GLYPHS.get(usize::from(duplicator.p1)).unwrap_or(&GLYPHS[0])
}

pub fn tick(game: &mut Tick, duplicator: Slot) {
    let Stat { pos, p1: phase, .. } = game[duplicator];
    if phase < LAST_PHASE {
        game[duplicator].p1 += 1;
        game.routine(pos, Fact::DuplicatorCounted { phase: phase + 1 });
    } else {
        game[duplicator].p1 = 0;
        work(game, duplicator);
        // The slot may hold another stat by now, whose P1 is lost.
        game[duplicator].p1 = 0;
    }
    let Stat { pos, p2: rate, .. } = game[duplicator];
    game.redraw(pos);
    game[duplicator].cycle = 3 * (9 - i16::from(rate));
}

fn work(game: &mut Tick, duplicator: Slot) {
    let Stat { pos, step, .. } = game[duplicator];
    match game.id(pos - step) {
        Id::PLAYER => {
            // QUIRK(duplicator_touches_for_the_player): so it lights bombs and takes items that
            // the player cannot reach. Evidence: bomb/lit-by-duplicator.
            game.changed(pos + step, Fact::DuplicatorTouched { duplicator: pos });
            return super::touch(game, pos + step);
        }
        Id::EMPTY => {}
        _ => game.push(pos - step, -step, Cause::RoomForCopy { duplicator: pos }),
    }

    let (source, output) = (game[duplicator].ahead(), game[duplicator].behind());
    let obstacle = game.id(output);
    if obstacle != Id::EMPTY {
        game.refuse(pos, Fact::DuplicatorBlocked { obstacle });
        return game.play(Sound::DuplicatorBlocked);
    }
    let (tile, cause) = (game.board.tile(source), Cause::Copied { duplicator: pos, source });
    match game.board.stats.at(source) {
        Some(PLAYER) => game.refuse(pos, Fact::PlayerNotCopied),
        Some(model) => {
            game.add(output, tile, game[model], cause);
            game.redraw(output);
        }
        None => game.replace(output, tile, cause),
    }
    if game.id(output) == tile.id {
        let fields = game.board.fields(source);
        game.board.set_fields(output, fields);
    }
    game.play(Sound::Duplicated);
}
