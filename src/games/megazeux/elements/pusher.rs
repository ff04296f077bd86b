//! The Pusher shoves whatever is in its way, the player too.

use crate::games::megazeux::prelude::*;

pub const PUSHER: Definition = Definition {
    glyph: Glyph::Frames(look::THICK_ARROWS, WAY.bits),
    parts: &[WAY],
    turn: Turn::HalfSpeed(act),
    ..Definition::new("pusher", "Pusher", Shelf::Machines)
};

fn act(game: &mut Tick, here: Place, pusher: Layer) {
    let heading = Heading::ahead(Direction::from_number(pusher.param));
    movement::step(game, here, heading, Gait::WALKING.shoving());
}
