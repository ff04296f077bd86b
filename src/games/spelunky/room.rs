//! One room, and all that is in it.

use super::kind::UNNAMED;
use super::monsters::glance::Glance;
use super::objects::Objects;
use super::physics::tiles::CELL;
use super::prelude::*;
use super::terrain::sign::Signs;
use super::touches::Touched;
use super::traps::spout::Spouts;
use super::view::View;
use crate::geometry::{Rect, Size};

#[derive(Clone)]
pub struct Room {
    pub tiles: Tiles,
    pub spouts: Spouts,
    pub objects: Objects,
    pub glances: Vec<Glance>,
    pub player: Player,
    pub view: View,
    pub has_stated_view: bool,
    /// It starts at 1, so it reads n + 1 during the room's step n.
    pub clock: u32,
    /// Space for `touches` to work in, kept so that a step allocates nothing.
    pub touched: Vec<Touched>,
    pub signs: Signs,
}

impl Room {
    pub fn new(size: Size, next_id: Id) -> Self {
        let tiles = Tiles::new(size);
        Self {
            view: View::new(tiles.room_size()),
            tiles,
            spouts: Spouts::default(),
            objects: Objects::new(next_id),
            glances: Vec::new(),
            player: Player::absent(),
            has_stated_view: false,
            clock: 1,
            touched: Vec::new(),
            signs: Signs::default(),
        }
    }

    /// It must follow any change to whether there is a player or a stated view.
    pub fn fit_view(&mut self) {
        self.view.cover_room(!self.player.is_present && !self.has_stated_view);
    }

    pub fn held(&self) -> Option<&Object> {
        Some(&self.objects[self.objects.find(self.player.holding?)?])
    }

    /// Those whose middles are in these cells of the board, in no order.
    pub fn things_in(&self, cells: Rect) -> Vec<Slot> {
        let Area { left, top, .. } = Cell::of(cells.origin()).area();
        let area = Area::new(left, top, left + cells.width * CELL, top + cells.height * CELL);
        let mut found = Vec::new();
        self.objects.each_near(!UNNAMED, area, &mut |slot, object| {
            if cells.contains(object.cell().point()) {
                found.push(slot);
            }
        });
        found
    }

    /// The things that a scene can name, oldest first.
    pub fn things(&self) -> impl Iterator<Item = &Object> {
        self.objects.all().iter().filter(|object| !object.is_gone && !object.kind.is(UNNAMED))
    }
}
