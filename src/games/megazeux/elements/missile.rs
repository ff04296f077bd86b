//! The Missile turns at whatever blocks it, and explodes on the player or in a dead end.

use super::{explosion, projectile};
use crate::games::megazeux::prelude::*;

pub const MISSILE: Definition = Definition {
    color: 8,
    glyph: Glyph::Frames(look::THICK_ARROWS, WAY.bits),
    damage: 5,
    traits: &[Harmful],
    parts: &[WAY],
    turn: Turn::FullSpeed(fly),
    blasted: Fate::Detonated,
    ..Definition::new("missile", "Missile", Shelf::Hazards)
};

const BLAST_SIZE: u8 = 3;

pub fn launch(game: &mut Tick, from: Place, direction: Direction) {
    let missile = Layer::new(Id::MISSILE, game.look.get(look::MISSILE_COLOR, 0), direction as u8);
    projectile::launch(game, from, direction, missile);
}

fn fly(game: &mut Tick, here: Place, missile: Layer) {
    let mut trigger = Trigger::DeadEnd;
    if let Some(ahead) = Direction::from_number(missile.param) {
        let choices = [
            (ahead, Motive::Facing),
            (ahead.right(), Motive::TurnedRight),
            (ahead.left(), Motive::TurnedLeft),
        ];
        for (direction, motive) in choices {
            game.board.set_param(here, direction as u8);
            match movement::step(game, here, Heading::new(direction, motive), Gait::FLYING) {
                Step::Moved(_) => return,
                Step::Blocked => {}
                Step::Touch => {
                    trigger = Trigger::ReachedPlayer(Id::MISSILE);
                    break;
                }
            }
        }
    }
    explosion::set_off(game, here, BLAST_SIZE, trigger);
}
