//! The Pusher and the four Moving Walls, which shove whatever is in their way.

use crate::games::megazeux::prelude::*;

/// Also of a Missile and a Spike.
pub const DIRECTION: Part = Part::direction(0..=7);

/// In the order of the directions.
const WALLS: [Id; 4] =
    [Id::NorthMovingWall, Id::SouthMovingWall, Id::EastMovingWall, Id::WestMovingWall];

pub fn act(game: &mut Tick, here: Place, param: u8) {
    let heading = Heading::ahead(Direction::from_number(param));
    movement::step(game, here, heading, Gait::WALKING.shoving());
}

pub fn move_wall(game: &mut Tick, here: Place, wall: Layer) {
    let direction = Direction::from_bits(wall.id as u8 - WALLS[0] as u8);
    let gait = Gait::GRINDING.transporting();
    if movement::step(game, here, Heading::ahead(direction), gait) == Step::Blocked {
        let back = direction.opposite();
        let why = why!("This {} was blocked, and turned {back}.", wall.id);
        game.turn_into(here, WALLS[back as usize], wall.param, why);
    }
}
