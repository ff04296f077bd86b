//! Shooting Fire flies straight, and becomes Fire where it is stopped.

use super::creature::bite;
use super::projectile;
use crate::games::megazeux::prelude::*;

pub const SHOOTING_FIRE: Definition = Definition {
    aliases: &["shootingfire"],
    color: 14,
    glyph: Glyph::Frames(look::SHOOTING_FIRE, FRAME.bits),
    colors: Some((look::SHOOTING_FIRE_COLORS, FRAME.bits)),
    damage: 10,
    traits: &[Foe],
    parts: &[DIRECTION, FRAME],
    turn: Turn::FullSpeed(fly),
    blasted: Fate::Destroyed,
    ..Definition::new("shooting-fire", "Shooting Fire", Shelf::Hazards)
};

const FRAME: Part = Part::number("frame", "Frame", 0..=0);
const DIRECTION: Part = Part::direction(1..=7);

pub fn launch(game: &mut Tick, from: Place, direction: Direction) {
    let flame = Layer::new(Id::SHOOTING_FIRE, 0, DIRECTION.with(0, direction as u8));
    projectile::launch(game, from, direction, flame);
}

fn fly(game: &mut Tick, here: Place, Layer { id, param, .. }: Layer) {
    game.advance(here, FRAME.cycled(param), Cause::FlameFlickered);
    let heading = Heading::ahead(Direction::from_number(DIRECTION.of(param)));
    let floor = game.board.under(here).id;
    let step = movement::step(game, here, heading, Gait::FLYING);
    if step == Step::Blocked {
        hook!(scorch(game, here, heading.direction));
    }
    match step {
        Step::Moved(_) => {}
        Step::Touch => bite(game, here, id),
        Step::Blocked if floor.is(Entrance) => game.take(here, Cause::FlameLost { floor }),
        Step::Blocked => game.turn_into(here, Id::FIRE, 0, Cause::FlameLanded),
    }
}
