//! Choosing a direction, and remembering why.

use crate::games::megazeux::prelude::*;
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub struct Heading {
    /// A direction number above 3 leads nowhere.
    pub direction: Option<Direction>,
    pub motive: Motive,
}

impl Heading {
    pub fn new(direction: impl Into<Option<Direction>>, motive: Motive) -> Self {
        Self { direction: direction.into(), motive }
    }

    pub fn ahead(direction: impl Into<Option<Direction>>) -> Self {
        Self::new(direction, Motive::Facing)
    }

    pub fn seeking(game: &mut Tick, from: Place) -> Self {
        Self::new(seek(game, from), Motive::Seeking)
    }

    pub fn fleeing(mut self) -> Self {
        if let Motive::Aimed { flees, .. } = &mut self.motive {
            *flees = true;
        }
        Self { direction: self.direction.map(Direction::opposite), ..self }
    }

    /// As `aim`, where the wandering roll has this many sides.
    pub fn aimed(game: &mut Tick, from: Place, intelligence: u8, sides: u8, ways: u16) -> Self {
        let roll = game.roll(sides.into());
        let direction = if roll < intelligence {
            Some(seek(game, from))
        } else {
            Direction::from_number(game.roll(ways))
        };
        Self { direction, motive: Motive::Aimed { roll, sides, intelligence, flees: false } }
    }
}

/// Seeks on a roll below the intelligence, and otherwise picks any direction.
pub fn aim(game: &mut Tick, from: Place, intelligence: u8, sides: u8) -> Heading {
    Heading::aimed(game, from, intelligence, sides, 4)
}

/// A direction towards the known position. With no player to seek, any will do.
pub fn seek(game: &mut Tick, from: Place) -> Direction {
    seek_from(game, game.board.point(from))
}

pub fn seek_from(game: &mut Tick, here: Point) -> Direction {
    if !game.player.is_present {
        return Direction::from_bits(game.roll(4));
    }
    let player = game.board.point(game.player.place);
    let horizontally = here.y == player.y || (here.x != player.x && game.roll(2) == 0);
    match horizontally {
        true if player.x < here.x => Direction::West,
        true => Direction::East,
        false if player.y < here.y => Direction::North,
        false => Direction::South,
    }
}
