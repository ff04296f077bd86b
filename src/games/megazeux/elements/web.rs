//! Web and Thick Web: floors that Spiders keep to, drawn joined to all but Space.

use crate::games::megazeux::prelude::*;

pub const WEB: Definition = Definition {
    glyph: Glyph::By(|world, here, _| glyph(world, here, look::THIN_JOINS)),
    traits: &[Floor, Fake],
    blasted: Fate::Destroyed,
    ..Definition::new("web", "Web", Shelf::Terrain)
};

pub const THICK_WEB: Definition = Definition {
    aliases: &["thickweb"],
    glyph: Glyph::By(|world, here, _| glyph(world, here, look::THICK_JOINS)),
    traits: &[Floor, Fake],
    blasted: Fate::Destroyed,
    ..Definition::new("thick-web", "Thick Web", Shelf::Terrain)
};

fn glyph(world: &MegaZeux, here: Place, joints: look::Group) -> u8 {
    world.look.get(joints, look::joins(&world.board, here, |side| side != Id::SPACE))
}
