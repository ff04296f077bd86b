//! The Whirlpool, an entrance. Each of its frames is an ID, since its param names a board.

use super::entrance::DESTINATION;
use crate::games::megazeux::prelude::*;

pub const WHIRLPOOL_1: Definition = Definition {
    aliases: &["whirlpool"],
    color: 31,
    glyph: Glyph::Fixed(151),
    colors: Some((look::WHIRLPOOL_COLORS, Bits::NONE)),
    traits: &[Floor, Entrance],
    parts: &[DESTINATION],
    turn: Turn::HalfSpeed(swirl),
    ..Definition::new("whirlpool-1", "Whirlpool 1", Shelf::Passages)
};

pub const WHIRLPOOL_2: Definition = frame(1, "whirlpool-2", "Whirlpool 2");
pub const WHIRLPOOL_3: Definition = frame(2, "whirlpool-3", "Whirlpool 3");
pub const WHIRLPOOL_4: Definition = frame(3, "whirlpool-4", "Whirlpool 4");

const fn frame(number: u8, name: &'static str, label: &'static str) -> Definition {
    Definition {
        name,
        label,
        aliases: &[],
        shelf: Shelf::Unlisted,
        glyph: Glyph::Fixed(WHIRLPOOL_1.glyph.entry() + number),
        colors: Some((look::WHIRLPOOL_COLORS + number as look::Group, Bits::NONE)),
        ..WHIRLPOOL_1
    }
}

fn swirl(game: &mut Tick, here: Place, whirlpool: Layer) {
    let id = whirlpool.id;
    let next = if id == Id::WHIRLPOOL_4 { Id::WHIRLPOOL_1 } else { Id(id.0 + 1) };
    game.routine(here, Cause::Swirled { id, next });
    game.board.set_top(here, whirlpool.with_id(next));
}
