//! The four Moving Walls shove what is in their way, and turn back when they are blocked.

use crate::games::megazeux::prelude::*;

pub const NORTH_MOVING_WALL: Definition = Definition {
    aliases: &["n-moving-wall", "nmovingwall"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    turn: Turn::FullSpeed(act),
    ..Definition::new("north-moving-wall", "North Moving Wall", Shelf::Machines)
};

pub const SOUTH_MOVING_WALL: Definition = Definition {
    aliases: &["s-moving-wall", "smovingwall"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    turn: Turn::FullSpeed(act),
    ..Definition::new("south-moving-wall", "South Moving Wall", Shelf::Machines)
};

pub const EAST_MOVING_WALL: Definition = Definition {
    aliases: &["e-moving-wall", "emovingwall"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    turn: Turn::FullSpeed(act),
    ..Definition::new("east-moving-wall", "East Moving Wall", Shelf::Machines)
};

pub const WEST_MOVING_WALL: Definition = Definition {
    aliases: &["w-moving-wall", "wmovingwall"],
    param: 177,
    glyph: Glyph::Param,
    parts: &[GLYPH],
    turn: Turn::FullSpeed(act),
    ..Definition::new("west-moving-wall", "West Moving Wall", Shelf::Machines)
};

/// The others follow it, in the order of the directions.
const FIRST: Id = Id::NORTH_MOVING_WALL;

fn act(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let direction = Direction::from_bits(id.0 - FIRST.0);
    let gait = Gait::GRINDING.transporting();
    if movement::step(game, here, Heading::ahead(direction), gait) == Step::Blocked {
        let back = direction.opposite();
        game.turn_into(here, Id(FIRST.0 + back as u8), param, Cause::Rebounded { id, back });
    }
}
