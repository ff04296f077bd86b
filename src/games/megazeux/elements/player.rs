//! The Player as a thing in a cell. What they do is in the game's `player`.

use crate::games::megazeux::prelude::*;

pub const PLAYER: Definition = Definition {
    color: 27,
    glyph: Glyph::By(|world, _, _| world.look.get(look::PLAYER, world.board.facing as u8)),
    traits: &[Pushable],
    parts: &[DUPLICATE],
    ..Definition::new("player", "Player", Shelf::Objects)
};

/// A further Player, which only stands there.
const DUPLICATE: Part =
    Part::outside_param("duplicate", "Duplicate", crate::catalogue::Kind::Switch);
