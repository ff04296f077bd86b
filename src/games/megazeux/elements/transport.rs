//! The Transport. `movement::transport` finds the way through it.

use crate::games::megazeux::prelude::*;

pub const TRANSPORT: Definition = Definition {
    aliases: &["transporter"],
    glyph: Glyph::By(glyph),
    parts: &[DIRECTION, FRAME],
    turn: Turn::HalfSpeed(act),
    ..Definition::new("transport", "Transport", Shelf::Passages)
};

const DIRECTION: Part = Part::direction(0..=2).named(&["north", "south", "east", "west", "any"]);
const FRAME: Part = Part::number("frame", "Frame", 3..=4);

const ANY: u8 = 4;
const FRAMES: u8 = 4;

pub fn leads(thing: Layer, direction: Direction) -> bool {
    thing.id == Id::TRANSPORT && [direction as u8, ANY].contains(&DIRECTION.of(thing.param))
}

fn glyph(world: &MegaZeux, _: Place, param: u8) -> u8 {
    world.look.get(look::TRANSPORT, FRAMES * DIRECTION.of(param).min(ANY) + FRAME.of(param))
}

fn act(game: &mut Tick, here: Place, transport: Layer) {
    let param = FRAME.cycled(transport.param);
    game.advance(here, param, Cause::Frame { id: Id::TRANSPORT, frame: FRAME.of(param) });
}

/// The player walks in. Gives whether they came out somewhere.
pub fn enter(game: &mut Tick, here: Place, direction: Direction) -> bool {
    let from = game.player.place;
    if movement::transport(game, here, direction, player::moving(game), from).is_none() {
        game.refuse(here, Cause::NoExitForPlayer { direction });
        return false;
    }
    let spare = game.board.spare;
    game.board.take(from);
    game.board.spare = spare;
    game.board.last_step = Some(direction);
    player::locate(game);
    true
}
