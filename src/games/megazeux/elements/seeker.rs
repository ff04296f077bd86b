//! The Seeker homes in on the player until its time is up.

use super::creature::bite;
use super::projectile;
use crate::games::megazeux::prelude::*;

pub const SEEKER: Definition = Definition {
    color: 10,
    param: 127,
    glyph: Glyph::Frames(look::SEEKER, FRAME),
    colors: Some((look::SEEKER_COLORS, FRAME)),
    damage: 10,
    traits: &[Pushable, Foe],
    parts: &[LIFETIME],
    turn: Turn::HalfSpeed(fly),
    blasted: Fate::Destroyed,
    ..Definition::new("seeker", "Seeker", Shelf::Hazards)
};

const LIFETIME: Part = Part::byte("lifetime", "Turns left");
/// The lifetime picks the glyph and the colour too.
const FRAME: Bits = Bits::new(0..=1);

pub fn launch(game: &mut Tick, from: Place, direction: Direction) {
    projectile::launch(game, from, direction, Layer::new(Id::SEEKER, 0, SEEKER.param));
}

fn fly(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    let Some(turns) = param.checked_sub(1) else {
        return game.take(here, Cause::Expired { id });
    };
    game.advance(here, turns, Cause::TurnsLeft { id, turns });
    let heading = Heading::seeking(game, here);
    if movement::step(game, here, heading, Gait::FLYING.pushing()) == Step::Touch {
        bite(game, here, id);
    }
}
