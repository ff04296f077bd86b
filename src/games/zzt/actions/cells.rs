//! Making and unmaking: cells, and the stats on them.

use crate::games::zzt::prelude::*;
use crate::rules::Own;

/// Beside the cost of a byte searched. A tick can be endless only by making stats without end.
const WORK_OF_ADDING: usize = 200;

impl Tick<'_> {
    #[inline(always)]
    pub fn id(&self, pos: Pos) -> Id {
        self.board.id(pos)
    }

    /// Changes a cell, and redraws it.
    pub fn replace(&mut self, pos: Pos, tile: Tile, cause: Cause) {
        self.replace_unseen(pos, tile, cause);
        self.redraw(pos);
    }

    /// Changes a cell, and leaves the screen as it is.
    pub fn replace_unseen(&mut self, pos: Pos, tile: Tile, cause: Cause) {
        let old = self.id(pos);
        if old != tile.id {
            self.board.set_fields(pos, Own::ZERO);
        }
        self.board.set(pos, tile);
        if (old, tile.id) != (Id::EMPTY, Id::EMPTY) {
            self.changed(pos, Fact::Became { cause, old, new: tile.id });
        }
    }

    /// Empties a cell and redraws it. Its colour stays.
    pub fn clear(&mut self, pos: Pos, cause: Cause) {
        self.replace(pos, Tile { id: Id::EMPTY, ..self.board.tile(pos) }, cause);
    }

    pub fn clear_unseen(&mut self, pos: Pos, cause: Cause) {
        self.turn_into_unseen(pos, Id::EMPTY, cause);
    }

    pub fn turn_into_unseen(&mut self, pos: Pos, id: Id, cause: Cause) {
        self.replace_unseen(pos, Tile { id, ..self.board.tile(pos) }, cause);
    }

    /// Adds a blank stat with its element's usual cycle.
    pub fn add_new(&mut self, pos: Pos, tile: Tile, cause: Cause) {
        let cycle = tile.id.traits().cycle.unwrap_or(1).into();
        self.add(pos, tile, Stat { cycle, ..Stat::BLANK }, cause);
    }

    /// Adds a copy of a stat, with its own copy of any code. A full list changes nothing.
    pub fn add(&mut self, pos: Pos, tile: Tile, model: Stat, cause: Cause) {
        if self.board.stats.is_full() {
            return self.refuse(pos, Fact::NoStatLeft { cause, id: tile.id });
        }
        self.spend(WORK_OF_ADDING);
        let board = &mut self.board;
        let under = board.tile(pos);
        let program = board.programs.copy(model.program, &board.stats);
        board.stats.push(Stat { pos, under, code_position: 0, program, ..model });
        let tile = if under.id.is_ground() { tile.over(under) } else { tile };
        if pos.y > 0 {
            self.changed(pos, Fact::Became { cause, old: Id::EMPTY, new: tile.id });
        }
        self.board.note_covering(pos);
        self.board.set(pos, tile);
        self.redraw_below_row_0(pos);
    }

    /// Puts back what the stat stood on, and closes the gap in the list.
    pub fn remove(&mut self, slot: Slot, cause: Cause) {
        let Stat { pos, under, .. } = self[slot];
        if pos.y > 0 {
            self.changed(pos, Fact::Gone { cause, id: self.id(pos) });
        }
        self.board.note_uncovering(pos);
        self.board.set(pos, under);
        self.redraw_below_row_0(pos);
        // QUIRK(removing_itself_skips_the_next_stat): the cursor stays when the stat in turn
        // goes, so the one that slides into its slot loses a turn. Evidence: elements/stat-skip.
        if isize::from(slot) < self.cursor() {
            self.lower_cursor();
        }
        self.board.stats.remove(slot);
    }

    fn redraw_below_row_0(&mut self, pos: Pos) {
        if pos.y > 0 {
            self.redraw(pos);
        }
    }
}
