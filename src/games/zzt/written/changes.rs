//! What written rules do to the board, in ZZT's own ways.

use std::sync::Arc;

use super::cells::{FIELDS, Field};
use crate::games::zzt::actions::USUAL;
use crate::games::zzt::prelude::*;
use crate::games::zzt::random::Generator;
use crate::games::zzt::settings::SETTINGS;
use crate::games::zzt::thing::color_byte;
use crate::games::zzt::{Zzt, oop};
use crate::rules::{self, Annex, Cell, Cells, Grid, Handle, Level, Making, Own, Rules, Side, Spot};
use crate::ruleset::Log;

/// The rules report what they do, and the log is off for the game meanwhile.
const CAUSE: Cause = Cause::Written;

/// In the budget's cell reads: a message or the torchlight, the whole board, and a stat.
const COST_OF_REDRAWING_A_PART: i64 = 2000;
const COST_OF_REDRAWING_ALL: i64 = 10_000;
const COST_OF_A_STAT: i64 = 20;

impl Grid for Tick<'_> {
    type Cells = Zzt;

    fn cells(&self) -> &Zzt {
        self
    }

    fn rules_mut(&mut self) -> &mut Rules {
        &mut self.written.get_mut().expect("only a scene with rules runs any").rules
    }

    fn annex_mut(&mut self) -> &mut Annex {
        &mut self.layer_mut().annex
    }

    fn set_dice(&mut self, dice: Generator) {
        self.random = dice;
    }

    fn log(&mut self) -> &mut Log {
        self.log
    }

    fn make(&mut self, spot: Spot, element: rules::Id, making: Making) -> bool {
        let tile = self.fresh_tile(Id(element), self.tile_in(spot));
        match spot.level {
            Level::Top => return self.make_top(spot.cell, tile, making),
            Level::Beneath => self.set_floor(spot.cell, tile),
        }
        self.annex_mut().lay(spot, Own::ZERO);
        true
    }

    fn settle(&mut self, cell: Cell) {
        let pos = self.pos(cell);
        if self.id(pos) == Id::EMPTY && self.layer().floors[cell].id != Id::EMPTY {
            self.board.note_top(pos);
            self.redraw(pos);
        }
    }

    fn vanish(&mut self, spot: Spot) -> bool {
        match spot.top_cell().map(|cell| self.stat_in(cell)) {
            Some(Some(PLAYER)) => return false,
            Some(Some(slot)) => self.remove(slot, CAUSE),
            _ => return self.make(spot, Id::EMPTY.0, Making::Fresh),
        }
        true
    }

    fn swap(&mut self, one: Cell, other: Cell) -> bool {
        let (cells, player) = ([one, other], self.board.player_pos());
        let floors = cells.map(|cell| self.tile_in(Spot::beneath(cell)));
        let tops = [other, one].map(|cell| (self.board.hold(self.pos(cell)), self.stat_in(cell)));
        for (cell, (_, stat)) in cells.into_iter().zip(tops) {
            self.layer_mut().floors[cell] = Tile::EMPTY;
            if let Some(slot) = stat {
                self[slot].pos = self.pos(cell);
            }
        }
        for ((cell, (top, _)), floor) in cells.into_iter().zip(tops).zip(floors) {
            let pos = self.pos(cell);
            self.board.restore(pos, top);
            self.set_floor(cell, floor);
            self.settle(cell);
            self.redraw(pos);
            self.rest(cell);
        }
        if self.board.info.is_dark && self.board.player_pos() != player {
            self.rules_mut().charge(COST_OF_REDRAWING_ALL);
            self.redraw_board();
        }
        true
    }

    fn step(&mut self, from: Cell, to: Cell) -> bool {
        let (start, goal) = (self.pos(from), self.pos(to));
        if let Some(slot) = self.stat_in(from) {
            self.move_stat(slot, goal, CAUSE);
            self.rest(to);
            return true;
        }
        let (floor, ground) =
            (std::mem::take(&mut self.layer_mut().floors[from]), self.board.tile(goal));
        let mover = self.board.tile(start);
        self.board.move_tiles((start, floor), (goal, mover));
        self.set_floor(to, ground);
        self.settle(to);
        self.redraw_all(&mut [start, goal].into_iter());
        true
    }

    fn set_field(&mut self, spot: Spot, field: Handle, value: i32) {
        let (tile, stat) =
            (self.tile_in(spot), spot.top_cell().and_then(|cell| self.stat_in(cell)));
        match (FIELDS[usize::from(field)].1, stat) {
            (Field::Color, _) => self.paint(spot, color_byte(tile.id, value as u8)),
            (Field::ColorByte, _) => self.paint(spot, value as u8),
            (Field::Under, _) => {
                self.make(Spot::beneath(spot.cell), value as rules::Id, Making::Fresh);
                self.settle(spot.cell);
            }
            (Field::Step, Some(slot)) => self[slot].step = Step::NAMED[value as usize],
            (Field::Byte(part), Some(slot)) => *part(&mut self[slot]) = value as u8,
            (Field::Number(part), Some(slot)) => *part(&mut self[slot]) = value as i16,
            (Field::Stat, _) | (_, None) => {}
        }
        self.show_change(spot);
    }

    fn face(&mut self, spot: Spot, side: Side) {
        if let Some(slot) = spot.top_cell().and_then(|cell| self.stat_in(cell)) {
            let (x, y) = side.offset();
            self[slot].step = Step::new(x as i16, y as i16);
            self.show_change(spot);
        }
    }

    /// It wraps at 16 bits, as the game's own sums do.
    fn set_number(&mut self, counter: Handle, value: i32) {
        let had_light = self.inventory.torch_ticks > 0;
        if usize::from(counter) < SETTINGS.len() {
            self.set_setting_at(counter.into(), &value.into());
        }
        if self.board.info.is_dark && had_light != (self.inventory.torch_ticks > 0) {
            let pos = self.board.player_pos();
            self.rules_mut().charge(COST_OF_REDRAWING_A_PART);
            self.redraw_surroundings(pos);
        }
    }

    /// Nothing but the player has health. Whatever a blast or a shot can destroy is destroyed.
    fn hurt(&mut self, cell: Cell, amount: i32) -> bool {
        let pos = self.pos(cell);
        let nature = self.at(pos);
        if pos == self.board.player_pos() {
            self.rules_mut().charge(COST_OF_REDRAWING_A_PART);
            Tick::hurt(self, amount.min(i16::MAX.into()) as i16, CAUSE);
        } else if nature.is_destructible
            || nature.model == Id::BREAKABLE
            || self.id(pos) == Id::STAR
        {
            self.damage_cell(pos, CAUSE);
        } else {
            return false;
        }
        true
    }

    fn say(&mut self, text: &Arc<[u8]>) {
        self.rules_mut().charge(COST_OF_REDRAWING_A_PART);
        self.flash(USUAL, &[text]);
    }

    fn sound(&mut self, number: u16) {
        self.play_number(number);
    }

    /// An object or a scroll jumps to the label of that name.
    fn answer(&mut self, cell: Cell, word: &str) {
        if self.id(self.pos(cell)).runs_code()
            && let Some(slot) = self.stat_in(cell)
        {
            oop::send_event(self, slot, word.to_ascii_uppercase().as_bytes(), CAUSE);
        }
    }

    fn has_own_turn(&self, cell: Cell) -> bool {
        self.stat_in(cell).is_some()
    }
}

impl Tick<'_> {
    /// A built-in one is coloured as `#put` colours it, and an emptied cell keeps its colour.
    fn fresh_tile(&self, id: Id, old: Tile) -> Tile {
        match id {
            Id::EMPTY => Tile { id, ..old },
            _ if self.is_written(id) => Tile::new(id, Cells::rules(&**self).color(id.0)),
            _ => oop::placed(id, old),
        }
    }

    /// Nothing replaces the player, and nothing comes that needs a stat when there is none left.
    fn make_top(&mut self, cell: Cell, tile: Tile, making: Making) -> bool {
        let (pos, stat, beneath) = (self.pos(cell), self.stat_in(cell), Spot::beneath(cell));
        if stat == Some(PLAYER)
            || (tile.id.has_stat() && stat.is_none() && self.board.stats.is_full())
        {
            return false;
        }
        let (floor, floor_fields) = (self.tile_in(beneath), self.annex().lift(beneath));
        // ZZT's own items and blasts leave any stat that is stranded under them.
        let is_plain = |id: Id| !id.has_stat() && !self.is_written(id);
        let strands = is_plain(self.id(pos)) && is_plain(tile.id) && !self.is_written(floor.id);
        let stays =
            stat.is_some() && (strands || (making == Making::Changed && tile.id.has_stat()));
        self.layer_mut().floors[cell] = Tile::EMPTY;
        if let Some(slot) = stat.filter(|_| !stays) {
            self.remove(slot, CAUSE);
        }
        if tile.id.has_stat() && !stays {
            self.rules_mut().charge(COST_OF_A_STAT);
            self.add_new(pos, tile, CAUSE);
            self.board.stats.last_mut().under = floor;
        }
        self.board.restore(pos, (tile, Own::ZERO));
        if !tile.id.has_stat() && !stays {
            self.layer_mut().floors[cell] = floor;
        }
        self.annex_mut().lay(beneath, floor_fields);
        self.settle(cell);
        self.redraw(pos);
        self.rest(cell);
        true
    }

    fn paint(&mut self, spot: Spot, color: u8) {
        let (pos, tile) = (self.pos(spot.cell), self.tile_in(spot));
        match spot.level {
            Level::Top => self.board.set_color(pos, color),
            Level::Beneath => self.set_floor(spot.cell, Tile { color, ..tile }),
        }
    }

    /// Redrawing a star would recolour it.
    fn show_change(&mut self, spot: Spot) {
        let pos = self.pos(spot.cell);
        if self.id(pos) != Id::STAR {
            self.redraw(pos);
        }
    }

    /// The sweep passes over what has changed by itself. The stats' turns must be told.
    fn rest(&mut self, cell: Cell) {
        if self.stat_in(cell).is_some() && !self.layer().resting.contains(cell) {
            self.layer_mut().resting.insert(cell);
        }
    }
}
