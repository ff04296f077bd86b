//! Where a level puts its player. Only an entrance says that.

use super::ROOM;
use super::letters::{ENTRANCE, is_block};
use super::level::{Level, NOTHING};
use crate::games::spelunky::prelude::*;
use crate::games::spelunky::room::Room;
use crate::games::spelunky::view::View;
use crate::geometry::{Point, Size};

/// On an entrance where the player must not start.
const OTHER_LABEL: &str = "OTHER";

const MOVING_THREATS: Kinds = enum_set!(Kind::SmashTrap | Kind::Boulder | Kind::Ghost);

impl Level {
    /// Where the player starts in the first level that he plays.
    pub(super) fn start(&self) -> Point {
        let entrances = || self.doors().filter(|&cell| self.at(cell) == ENTRANCE);
        // The room's corner is that of the ring of blocks.
        let distance = |cell: &Point| (cell.x + 1).pow(2) + (cell.y + 1).pow(2);
        let unlabelled = entrances().find(|&cell| self.text_at(cell).is_empty());
        unlabelled.or_else(|| entrances().min_by_key(distance)).unwrap_or_default()
    }

    /// Tells whether that took a new entrance.
    pub(super) fn start_at(&mut self, cell: Point) -> bool {
        if self.start() == cell {
            return false;
        }
        let is_new = std::mem::replace(self.at_mut(cell), ENTRANCE) != ENTRANCE;
        self.texts.retain(|(at, _)| *at != cell);
        while self.start() != cell {
            self.texts.push((self.start(), OTHER_LABEL.into()));
        }
        is_new
    }

    /// For the player of a room that has none: a cell that shows him its things, and is sealed off
    /// from them, or else is as far from its monsters as can be.
    pub(super) fn safe_cell(&self, room: &Room) -> Point {
        let is_solid = |cell| !ROOM.bounds().contains(cell) || is_block(self.at(cell));
        let is_sealed = |Point { x, y }| {
            (-1..=1).all(|down| (-1..=1).all(|across| is_solid(Point::new(x + across, y + down))))
        };
        let has_floor = |cell: Point| is_solid(Point::new(cell.x, cell.y + 1));
        let merit = |&cell: &Point| {
            let (x, y) = Cell::of(cell).middle();
            let mut view = View::new(Tiles::new(ROOM).room_size());
            view.open_on(&Figure::new(Kind::Player, x, y));
            let seen = room.things().filter(|thing| view.is_near(thing, 0, 0)).count();
            let is_threat =
                |thing: &&Object| thing.kind.is(MONSTERS) || thing.kind.is(MOVING_THREATS);
            let monsters = room.things().filter(is_threat);
            let gap = monsters.map(|monster| monster.distance_to(x, y).round()).min();
            let gap = gap.filter(|_| !is_sealed(cell));
            let Size { width, height } = room.tiles.size();
            let from_middle = (2 * cell.x - width).abs() + (2 * cell.y - height).abs();
            (seen > 0, is_sealed(cell), seen, gap, -from_middle)
        };
        let is_free =
            |&cell: &Point| is_sealed(cell) || self.at(cell) == NOTHING && has_floor(cell);
        ROOM.bounds().points().filter(is_free).max_by_key(merit).unwrap_or_default()
    }
}
