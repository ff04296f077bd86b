//! Going from board to board.

use std::sync::Arc;

use super::Hint;
use crate::games::zzt::board::Visit;
use crate::games::zzt::prelude::*;
use crate::ruleset::EventKind;

const WORK_OF_SWITCHING: usize = 20_000;

impl Tick<'_> {
    /// The counter and the cursor carry on, so the rest of the tick is the new board's.
    #[inline(never)]
    pub fn switch_board(&mut self, index: usize) {
        self.spend(WORK_OF_SWITCHING);
        let world = &mut **self;
        let player = (Tile::PLAYER, world.player_fields());
        world.board.restore(world.board.player_pos(), player);
        let put_away = &mut Arc::make_mut(&mut world.boards)[world.board_index];
        Arc::make_mut(put_away).load(&world.board);
        if let Some(board) = world.boards.get(index) {
            world.board.load(board);
            world.board.visit = board.visit.max(Visit::Touched);
            world.board_index = index;
        }
        world.board.set_fields(world.board.player_pos(), player.1);
        self.enter_rules();
    }

    pub fn arrive(&mut self, cause: Cause) {
        let (at, board) = (self.board.player_pos(), self.board_index);
        self.announce(EventKind::Change, Fact::Arrived { cause, at, board });
        self.redraw_board();
        self.board.info.entry = at;
        self.board.visit = Visit::Entered;
        if self.board.info.is_dark {
            self.hint(Hint::Dark);
        }
        self.inventory.board_seconds = 0;
    }
}
