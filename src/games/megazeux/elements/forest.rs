//! Forest blocks everything but the player, who clears it.

use crate::games::megazeux::prelude::*;

pub const FOREST: Definition = Definition {
    color: 2,
    glyph: Glyph::Fixed(178),
    touch: Some(touch),
    ..Definition::new("forest", "Forest", Shelf::Terrain)
};

fn touch(game: &mut Tick, here: Place, forest: Layer) -> Touched {
    game.play(Sound::Forest);
    if !game.board.settings.forest_to_floor {
        return Touched::Collect;
    }
    game.turn_into(here, Id::FLOOR, forest.param, Cause::ForestTrodden);
    Touched::Enter
}
